;; Plays a list of games. module.py writes the functions that it calls, which depend on the rules.
;; A game: 0 its number, 8 away, 12 home, 16 whether on neutral ground, 20 what is carried in, 24 where its sums go,
;; 28 its lineup orders.

(global $is_midway (mut i32) (i32.const 0))
(global $keeps_periods (mut i32) (i32.const 0))

;; A carried cell's address says in its low bits how it is held: 0 a double, 1 a whole number, 2 a flag.
;; A value that is no number leaves the state at its start. Gives the address of the next side's values.
(func $carry_in (param $side i32) (param $values i32) (result i32)
  (local $at i32) (local $last i32) (local $cell i32) (local $value f64)
  (local.set $last (call $last_cell (local.tee $at (i32.load offset={CARRIED} (local.get $side)))))
  (loop $next (if (i32.ne (local.get $at) (local.get $last)) (then
    (local.set $cell (i32.load (local.tee $at (i32.add (local.get $at) (i32.const 8)))))
    (local.set $value (f64.load (local.get $values)))
    (local.set $values (i32.add (local.get $values) (i32.const 8)))
    (br_if $next (f64.ne (local.get $value) (local.get $value)))
    (if (f64.gt (f64.abs (local.get $value)) (f64.const {LARGEST_KEPT})) (then unreachable))
    (if (i32.eqz (i32.and (local.get $cell) (i32.const 3))) (then
      (f64.store (local.get $cell) (local.get $value))
      (br $next)))
    (if (f64.ne (f64.floor (local.get $value)) (local.get $value)) (then unreachable))
    (i64.store (i32.and (local.get $cell) (i32.const -4)) (i64.trunc_f64_s (local.get $value)))
    (br $next))))
  (local.get $values))

;; The list's second word says how many of its cells, from the first, are carried out again.
(func $carry_out (param $side i32) (param $out i32) (result i32) (local $at i32) (local $left i32) (local $cell i32)
  (local.set $left (i32.load offset=4 (local.tee $at (i32.load offset={CARRIED} (local.get $side)))))
  (loop $next (if (local.get $left) (then
    (local.set $cell (i32.load (local.tee $at (i32.add (local.get $at) (i32.const 8)))))
    (f64.store (local.get $out) (if (result f64) (i32.and (local.get $cell) (i32.const 1))
      (then (f64.convert_i64_s (i64.load (i32.sub (local.get $cell) (i32.const 1)))))
      (else (if (result f64) (i32.and (local.get $cell) (i32.const 2))
        (then (f64.convert_i32_s (i32.load (i32.sub (local.get $cell) (i32.const 2)))))
        (else (f64.load (local.get $cell)))))))
    (local.set $out (i32.add (local.get $out) (i32.const 8)))
    (local.set $left (i32.sub (local.get $left) (i32.const 1)))
    (br $next))))
  (local.get $out))

;; Adds every number in a list of lists to the sums, and gives the address after them.
(func $add_rows (param $out i32) (param $rows i32) (result i32) (local $last i32) (local $at i32) (local $end i32)
  (local.set $last (call $last_cell (local.get $rows)))
  (loop $row
    (local.set $at (i32.load (local.tee $rows (i32.add (local.get $rows) (i32.const 8)))))
    (local.set $end (i32.add (local.get $at) (i32.shl (i32.load (local.get $at)) (i32.const 3))))
    (loop $number
      (f64.store (local.get $out)
        (f64.add (f64.load (local.get $out)) (f64.load (local.tee $at (i32.add (local.get $at) (i32.const 8))))))
      (local.set $out (i32.add (local.get $out) (i32.const 8)))
      (br_if $number (i32.ne (local.get $at) (local.get $end))))
    (br_if $row (i32.ne (local.get $rows) (local.get $last))))
  (local.get $out))

(func $note_period (param $period f64) (param $away f64) (param $home f64) (local $at i32)
  (if (i32.eq (i32.load (i32.const {PERIODS})) (i32.const {MOST_PERIODS})) (then unreachable))
  (local.set $at (i32.add (i32.const {PERIODS}) (i32.mul (i32.load (i32.const {PERIODS})) (i32.const 24))))
  (f64.store offset=8 (local.get $at) (local.get $period))
  (f64.store offset=16 (local.get $at) (local.get $away))
  (f64.store offset=24 (local.get $at) (local.get $home))
  (i32.store (i32.const {PERIODS}) (i32.add (i32.load (i32.const {PERIODS})) (i32.const 1))))

;; A list of where to copy to, from where, and how much.
(func $restore (param $copies i32) (local $last i32)
  (local.set $last (call $last_cell (local.get $copies)))
  (loop $next
    (memory.copy
      (i32.load offset=8 (local.get $copies)) (i32.load offset=16 (local.get $copies)) (i32.load offset=24 (local.get $copies)))
    (br_if $next (i32.ne (local.tee $copies (i32.add (local.get $copies) (i32.const 24))) (local.get $last)))))

;; A list of each order's kind, its player and its detail.
(func $give_orders (param $orders i32) (local $last i32)
  (local.set $last (call $last_cell (local.get $orders)))
  (loop $next
    (call $give_order
      (i32.load offset=8 (local.get $orders)) (i32.load offset=16 (local.get $orders)) (i64.load offset=24 (local.get $orders)))
    (br_if $next (i32.ne (local.tee $orders (i32.add (local.get $orders) (i32.const 24))) (local.get $last)))))

(func $clear_table (param $game i32) (param $seed_end i32)
  ;; A trap may have left a lasting result half made.
  (if (i32.or (global.get $is_midway) (i32.gt_u (global.get $kept) (i32.const {HALF_KEPT}))) (then
    (global.set $kept (i32.const {KEPT}))
    (global.set $lasting (i64.add (global.get $lasting) (i64.const 1)))))
  (global.set $is_midway (i32.const 1))
  (global.set $heap (i32.const {ARENA}))
  (global.set $heap_end (i32.const {KEPT}))
  (global.set $fuel (i64.const {MOST_EFFORT}))
  (global.set $ending (i32.const 0))
  (global.set $keeps_periods (i32.const 0))
  (i32.store (i32.const {PERIODS}) (i32.const 0))
  (global.set $prefix_end (call $write_number (local.get $seed_end) (i64.load (local.get $game))))
  (global.set $away (i32.load offset=8 (local.get $game)))
  (global.set $home (i32.load offset=12 (local.get $game)))
  (global.set $neutral (i32.load offset=16 (local.get $game))))

;; Goes on from the progress made. It stops early after much work, so that Ctrl-C is answered.
;; With `$copies`, each game starts from the checkpoint that those restore.
(func (export "play")
  (local $games i32) (local $count i32) (local $seed_end i32) (local $copies i32) (local $job i32)
  (local $game i32) (local $out i32) (local $spent i64)
  (local.set $games (i32.load offset=0 (i32.const {ARGUMENTS})))
  (local.set $count (i32.load offset=4 (i32.const {ARGUMENTS})))
  (local.set $seed_end (i32.load offset=8 (i32.const {ARGUMENTS})))
  (local.set $copies (i32.load offset=12 (i32.const {ARGUMENTS})))
  (local.set $job (i32.load offset=16 (i32.const {ARGUMENTS})))
  (loop $next
    (local.set $game (i32.add (local.get $games) (i32.shl (i32.load (i32.const {PROGRESS})) (i32.const 5))))
    (call $clear_table (local.get $game) (local.get $seed_end))
    (call $rewind_all)
    (if (local.get $copies)
      (then (call $restore (local.get $copies)) (call $resume_game))
      (else
        (call $seat (global.get $away) (global.get $home))
        (call $seat (global.get $home) (global.get $away))
        (call $start_game)
        (if (i32.load offset=20 (local.get $game)) (then
          (drop (call $carry_in (global.get $home) (call $carry_in (global.get $away) (i32.load offset=20 (local.get $game)))))))
        (if (i32.load offset=28 (local.get $game)) (then (call $give_orders (i32.load offset=28 (local.get $game)))))
        (if (i32.eq (local.get $job) (i32.const {ONLY_READY}))
          (then (call $make_ready))
          (else (call $play_game (i32.eq (local.get $job) (i32.const {KEEP_PERIODS})))))))
    (global.set $ending (i32.const 0))
    (call $spend (i32.const 0))
    (call $close_period)
    (local.set $out (i32.load offset=24 (local.get $game)))
    (if (i32.ne (local.get $job) (i32.const {ONLY_READY})) (then
      (local.set $out (call $add_rows (local.get $out) (call $tally (global.get $away))))
      (local.set $out (call $add_rows (local.get $out) (call $tally (global.get $home))))))
    (if (i32.load offset=20 (local.get $game)) (then
      (drop (call $carry_out (global.get $home) (call $carry_out (global.get $away) (local.get $out))))))
    (global.set $is_midway (i32.const 0))
    (i32.store (i32.const {PROGRESS}) (i32.add (i32.load (i32.const {PROGRESS})) (i32.const 1)))
    (local.set $spent (i64.add (local.get $spent) (i64.sub (i64.const {MOST_EFFORT}) (global.get $fuel))))
    (br_if $next (i32.and
      (i32.ne (i32.load (i32.const {PROGRESS})) (local.get $count)) (i64.lt_u (local.get $spent) (i64.const {MOST_EFFORT}))))))
