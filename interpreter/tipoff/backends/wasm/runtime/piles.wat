;; The piles of runtime/piles.py. An entry is a face-up card's place in its deck, or a pool's address with the sign changed.
;; A pile: 0 count, 4 discards, 8 the deck's cards, 12 its site for counting hits, 16 entries, with the top last.
;; A pool: 0 count, 4 a tally for `$shuffle`, 8 entries.

(func $push (param $pile i32) (param $entry i32)
  (i32.store offset=16 (i32.add (local.get $pile) (i32.shl (i32.load (local.get $pile)) (i32.const 2))) (local.get $entry))
  (i32.store (local.get $pile) (i32.add (i32.load (local.get $pile)) (i32.const 1))))

(func $card (param $pile i32) (param $place i32) (result i32)
  (i32.load offset=8 (i32.add (i32.load offset=8 (local.get $pile)) (i32.shl (local.get $place) (i32.const 3)))))

(func $lay_out (param $pile i32) (param $size i32) (local $at i32)
  (loop $next (if (i32.ne (local.get $at) (local.get $size)) (then
    (i32.store offset=16 (i32.add (local.get $pile) (i32.shl (local.get $at) (i32.const 2))) (local.get $at))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br $next))))
  (i32.store (local.get $pile) (local.get $size))
  (call $shuffle (local.get $pile)))

;; Cards are drawn so often that this does the work of `$push` and `$card` itself.
(func $draw (param $pile i32) (result i32) (local $count i32) (local $entry i32) (local $pool i32) (local $at i32)
  (if (i32.eqz (local.tee $count (i32.load (local.get $pile)))) (then unreachable))
  (i32.store (local.get $pile) (i32.sub (local.get $count) (i32.const 1)))
  (local.set $entry (i32.load offset=12 (i32.add (local.get $pile) (i32.shl (local.get $count) (i32.const 2)))))
  (loop $deeper (if (i32.lt_s (local.get $entry) (i32.const 0)) (then
    (local.set $count (i32.load (local.tee $pool (i32.sub (i32.const 0) (local.get $entry)))))
    (local.set $at (i32.add (local.get $pool) (i32.shl (call $below (local.get $count)) (i32.const 2))))
    (local.set $entry (i32.load offset=8 (local.get $at)))
    (i32.store offset=8 (local.get $at) (i32.load offset=4 (i32.add (local.get $pool) (i32.shl (local.get $count) (i32.const 2)))))
    (i32.store (local.get $pool) (i32.sub (local.get $count) (i32.const 1)))
    (br $deeper))))
  (if (local.tee $at (i32.load offset=4 (local.get $pile))) (then
    (local.set $count (i32.load (local.get $at)))
    (i32.store offset=16 (i32.add (local.get $at) (i32.shl (local.get $count) (i32.const 2))) (local.get $entry))
    (i32.store (local.get $at) (i32.add (local.get $count) (i32.const 1)))))
  (if (global.get $counts_cards) (then (call $hit (i32.load offset=12 (local.get $pile)) (i64.extend_i32_u (local.get $entry)))))
  (i32.load offset=8 (i32.add (i32.load offset=8 (local.get $pile)) (i32.shl (local.get $entry) (i32.const 3)))))

(func $top (param $pile i32) (result i32) (local $entry i32)
  (if (i32.eqz (i32.load (local.get $pile))) (then (return (i32.const {NONE_CELL}))))
  (local.set $entry (i32.load offset=12 (i32.add (local.get $pile) (i32.shl (i32.load (local.get $pile)) (i32.const 2)))))
  (if (i32.lt_s (local.get $entry) (i32.const 0)) (then (return (i32.const {NONE_CELL}))))
  (call $card (local.get $pile) (local.get $entry)))

(func $move (param $most f64) (param $from i32) (param $onto i32) (local $count i32) (local $left i32)
  (local.set $count (i32.trunc_sat_f64_u (f64.min (local.get $most) (f64.convert_i32_u (i32.load (local.get $from))))))
  (call $spend (local.get $count))
  (i32.store (local.get $from) (local.tee $left (i32.sub (i32.load (local.get $from)) (local.get $count))))
  (memory.copy
    (i32.add (i32.add (local.get $onto) (i32.const 16)) (i32.shl (i32.load (local.get $onto)) (i32.const 2)))
    (i32.add (i32.add (local.get $from) (i32.const 16)) (i32.shl (local.get $left) (i32.const 2)))
    (i32.shl (local.get $count) (i32.const 2)))
  (i32.store (local.get $onto) (i32.add (i32.load (local.get $onto)) (local.get $count))))

;; The new pool has the face-up cards first, and then each pool in the order met: its members, if it is all here.
(func $shuffle (param $pile i32)
  (local $new i32) (local $to i32) (local $at i32) (local $end i32) (local $entry i32) (local $pool i32) (local $copies i32)
  (local.set $end (i32.shl (i32.load (local.get $pile)) (i32.const 2)))
  (if (i32.eqz (local.get $end)) (then (return)))
  (call $spend (local.get $end))
  (local.set $to (local.tee $new (call $allocate (i32.and (i32.add (local.get $end) (i32.const 15)) (i32.const -8)))))
  (i64.store (local.get $new) (i64.load32_u (local.get $pile)))
  (local.set $end (i32.add (local.tee $at (local.get $pile)) (local.get $end)))
  (loop $next
    (if (i32.ge_s (local.tee $entry (i32.load offset=16 (local.get $at))) (i32.const 0))
      (then
        (i32.store offset=8 (local.get $to) (local.get $entry))
        (local.set $to (i32.add (local.get $to) (i32.const 4))))
      (else
        (local.set $pool (i32.sub (i32.const 0) (local.get $entry)))
        (i32.store offset=4 (local.get $pool) (i32.add (i32.load offset=4 (local.get $pool)) (i32.const 1)))))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
  (local.set $at (local.get $pile))
  (loop $next
    (if (i32.lt_s (local.tee $entry (i32.load offset=16 (local.get $at))) (i32.const 0)) (then
      (local.set $pool (i32.sub (i32.const 0) (local.get $entry)))
      (if (local.tee $copies (i32.load offset=4 (local.get $pool))) (then
        (i32.store offset=4 (local.get $pool) (i32.const 0))
        (if (i32.eq (local.get $copies) (i32.load (local.get $pool)))
          (then
            (memory.copy (i32.add (local.get $to) (i32.const 8)) (i32.add (local.get $pool) (i32.const 8))
              (i32.shl (local.get $copies) (i32.const 2)))
            (local.set $to (i32.add (local.get $to) (i32.shl (local.get $copies) (i32.const 2)))))
          (else (loop $again
            (i32.store offset=8 (local.get $to) (local.get $entry))
            (local.set $to (i32.add (local.get $to) (i32.const 4)))
            (br_if $again (local.tee $copies (i32.sub (local.get $copies) (i32.const 1)))))))))))
    (i32.store offset=16 (local.get $at) (i32.sub (i32.const 0) (local.get $new)))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end)))))

(func $deal (param $pile i32) (param $onto i32) (result i32) (local $usual i32)
  (local.set $usual (i32.load offset=4 (local.get $pile)))
  (i32.store offset=4 (local.get $pile) (local.get $onto))
  (call $draw (local.get $pile))
  (i32.store offset=4 (local.get $pile) (local.get $usual)))

(func $entry (param $pile i32) (param $at i32) (result i32)
  (i32.load offset=16 (i32.add (local.get $pile) (i32.shl (local.get $at) (i32.const 2)))))

;; A list of places in the deck: those that lie face down, in order, and then the others from the bottom up.
(func $contents (param $pile i32) (result i32)
  (local $new i32) (local $at i32) (local $pool i32) (local $card i32) (local $to i32) (local $count i32)
  (local.set $new (call $new_list (i32.load (local.get $pile))))
  (loop $next (if (i32.ne (local.get $at) (i32.load (local.get $pile))) (then
    (local.set $pool (i32.sub (i32.const 0) (call $entry (local.get $pile) (local.get $at))))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br_if $next (i32.le_s (local.get $pool) (i32.const 0)))
    ;; Each time that a pool stands in the pile, it gives its next member.
    (local.set $card (i32.load offset=8 (i32.add (local.get $pool) (i32.shl (i32.load offset=4 (local.get $pool)) (i32.const 2)))))
    (if (i32.lt_s (local.get $card) (i32.const 0)) (then unreachable))
    (i32.store offset=4 (local.get $pool) (i32.add (i32.load offset=4 (local.get $pool)) (i32.const 1)))
    (call $spend (local.get $count))
    (local.set $to (i32.add (local.get $new) (i32.shl (local.get $count) (i32.const 3))))
    (loop $earlier (if (i32.and (i32.ne (local.get $to) (local.get $new)) (i32.gt_u (i32.load (local.get $to)) (local.get $card)))
      (then
        (i32.store offset=8 (local.get $to) (i32.load (local.get $to)))
        (local.set $to (i32.sub (local.get $to) (i32.const 8)))
        (br $earlier))))
    (i32.store offset=8 (local.get $to) (local.get $card))
    (local.set $count (i32.add (local.get $count) (i32.const 1)))
    (br $next))))
  (local.set $at (i32.const 0))
  (loop $next (if (i32.ne (local.get $at) (i32.load (local.get $pile))) (then
    (local.set $card (call $entry (local.get $pile) (local.get $at)))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (if (i32.ge_s (local.get $card) (i32.const 0)) (then
      (local.set $count (i32.add (local.get $count) (i32.const 1)))
      (i32.store (i32.add (local.get $new) (i32.shl (local.get $count) (i32.const 3))) (local.get $card))
      (br $next)))
    (local.set $pool (i32.sub (i32.const 0) (local.get $card)))
    (br_if $next (i32.eqz (i32.load offset=4 (local.get $pool))))
    (if (i32.ne (i32.load offset=4 (local.get $pool)) (i32.load (local.get $pool))) (then unreachable))
    (i32.store offset=4 (local.get $pool) (i32.const 0))
    (br $next))))
  (local.get $new))

(func $cards_in (param $pile i32) (result i32) (local $new i32) (local $at i32)
  (local.set $at (call $last_cell (local.tee $new (call $contents (local.get $pile)))))
  (loop $next (if (i32.ne (local.get $at) (local.get $new)) (then
    (i64.store (local.get $at) (i64.extend_i32_u (call $card (local.get $pile) (i32.load (local.get $at)))))
    (local.set $at (i32.sub (local.get $at) (i32.const 8)))
    (br $next))))
  (local.get $new))

;; Takes the entry at an address out of a pile or a pool, whose entries begin so far in.
(func $close_up (param $holder i32) (param $header i32) (param $at i32)
  (i32.store (local.get $holder) (i32.sub (i32.load (local.get $holder)) (i32.const 1)))
  (memory.copy (local.get $at) (i32.add (local.get $at) (i32.const 4))
    (i32.sub (i32.add (i32.add (local.get $holder) (local.get $header)) (i32.shl (i32.load (local.get $holder)) (i32.const 2)))
      (local.get $at))))

(func $take_from_pool (param $pool i32) (param $card i32) (result i32) (local $at i32) (local $end i32)
  (call $spend (i32.load (local.get $pool)))
  (local.set $at (i32.add (local.get $pool) (i32.const 8)))
  (local.set $end (i32.add (local.get $at) (i32.shl (i32.load (local.get $pool)) (i32.const 2))))
  (loop $next
    (if (i32.eq (i32.load (local.get $at)) (local.get $card)) (then
      (call $close_up (local.get $pool) (i32.const 8) (local.get $at))
      (return (i32.const 1))))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
  (i32.const 0))

;; The card is given by its place in `$cards_in`, from 1.
(func $put (param $place i32) (param $pile i32) (param $onto i32) (local $card i32) (local $at i32) (local $entry i32)
  (if (i32.eqz (local.get $place)) (then unreachable))
  (local.set $card (i32.load (i32.add (call $contents (local.get $pile)) (i32.shl (local.get $place) (i32.const 3)))))
  (local.set $at (i32.add (local.get $pile) (i32.const 12)))
  (loop $next
    (local.set $entry (i32.load (local.tee $at (i32.add (local.get $at) (i32.const 4)))))
    (br_if $next (i32.eqz (if (result i32) (i32.lt_s (local.get $entry) (i32.const 0))
      (then (call $take_from_pool (i32.sub (i32.const 0) (local.get $entry)) (local.get $card)))
      (else (i32.eq (local.get $entry) (local.get $card)))))))
  (call $close_up (local.get $pile) (i32.const 16) (local.get $at))
  (call $push (local.get $onto) (local.get $card)))
