;; Memory, the step budget, numbers, texts and counts of hits. Names in capitals come from layout.py.

(global $away (mut i32) (i32.const -1))
(global $home (mut i32) (i32.const -1))
(global $neutral (mut i32) (i32.const 0))
(global $ending (mut i32) (i32.const 0))
(global $fuel (mut i64) (i64.const 0))
(global $heap (mut i32) (i32.const {ARENA}))
(global $heap_end (mut i32) (i32.const {KEPT}))
(global $kept (mut i32) (i32.const {KEPT}))
(global $lasting (mut i64) (i64.const 1))
(global $counts_cards (export "counts_cards") (mut i32) (i32.const 0))

(func $allocate (param $size i32) (result i32)
  (global.get $heap)
  (if (i32.gt_u (local.get $size) (i32.sub (global.get $heap_end) (global.get $heap))) (then unreachable))
  (global.set $heap (i32.add (global.get $heap) (local.get $size))))

;; Until `$leave_kept` is given the result, what is made outlasts the game.
(func $enter_kept (result i32)
  (if (i32.eq (global.get $heap_end) (i32.const {IMAGE})) (then (return (i32.const 0))))
  (global.get $heap)
  (global.set $heap (global.get $kept))
  (global.set $heap_end (i32.const {IMAGE})))

(func $leave_kept (param $heap i32)
  (if (local.get $heap) (then
    (global.set $kept (global.get $heap))
    (global.set $heap (local.get $heap))
    (global.set $heap_end (i32.const {KEPT})))))

(func $spend (param $effort i32)
  (global.set $fuel (i64.sub (global.get $fuel) (i64.extend_i32_u (local.get $effort))))
  (if (i64.lt_s (global.get $fuel) (i64.const 0)) (then unreachable)))

;; Python gives a missing cell where its helper fails.
(func $ask_host (param $site i32) (param $cells i32) (result i64) (local $result i64)
  (call $spend (i32.const 50000))
  (local.set $result (call $host (local.get $site) (local.get $cells)))
  (if (i64.eq (local.get $result) (i64.const {MISSING_CELL})) (then unreachable))
  (local.get $result))

(func $pair (param $first i64) (param $second i64) (result i32) (local $cells i32)
  (i64.store (local.tee $cells (call $allocate (i32.const 16))) (local.get $first))
  (i64.store offset=8 (local.get $cells) (local.get $second))
  (local.get $cells))

;; A remainder takes the divisor's sign, as in Python.
(func $modulo_i64 (param $number i64) (param $divisor i64) (result i64) (local $rest i64)
  (local.set $rest (i64.rem_s (local.get $number) (local.get $divisor)))
  (if (i64.eqz (local.get $rest)) (then (return (i64.const 0))))
  (i64.add (local.get $rest)
    (select (local.get $divisor) (i64.const 0) (i64.lt_s (i64.xor (local.get $rest) (local.get $divisor)) (i64.const 0)))))

;; For fractions, long division in binary, in which every subtraction is exact.
(func $modulo_f64 (param $number f64) (param $divisor f64) (result f64) (local $rest f64) (local $part f64)
  (if (f64.eq (local.get $divisor) (f64.const 0)) (then unreachable))
  (if (i32.and (f64.eq (f64.floor (local.get $number)) (local.get $number))
        (f64.eq (f64.floor (local.get $divisor)) (local.get $divisor))) (then
    (return (f64.sub (local.get $number)
      (f64.mul (f64.floor (f64.div (local.get $number) (local.get $divisor))) (local.get $divisor))))))
  (local.set $rest (f64.abs (local.get $number)))
  (local.set $part (f64.abs (local.get $divisor)))
  (loop $doubling
    (local.set $part (f64.add (local.get $part) (local.get $part)))
    (br_if $doubling (f64.le (local.get $part) (local.get $rest))))
  (loop $halving
    (local.set $part (f64.mul (local.get $part) (f64.const 0.5)))
    (if (f64.le (local.get $part) (local.get $rest)) (then (local.set $rest (f64.sub (local.get $rest) (local.get $part)))))
    (br_if $halving (f64.gt (local.get $part) (f64.abs (local.get $divisor)))))
  (if (f64.eq (local.get $rest) (f64.const 0)) (then (return (f64.const 0))))
  (f64.add (f64.copysign (local.get $rest) (local.get $number))
    (select (local.get $divisor) (f64.const 0)
      (i32.ne (f64.lt (local.get $number) (f64.const 0)) (f64.lt (local.get $divisor) (f64.const 0))))))

;; UTF-8 sorts as its characters do.
(func $later_text (param $a i64) (param $b i64) (result i32)
  (local $x i32) (local $y i32) (local $at i32) (local $difference i32)
  (local.set $x (i32.wrap_i64 (local.get $a)))
  (local.set $y (i32.wrap_i64 (local.get $b)))
  (call $spend (i32.load (local.get $x)))
  (loop $next
    (if (i32.eq (local.get $at) (i32.load (local.get $x))) (then (return (i32.const 0))))
    (if (i32.eq (local.get $at) (i32.load (local.get $y))) (then (return (i32.const 1))))
    (local.set $difference (i32.sub
      (i32.load8_u offset=8 (i32.add (local.get $x) (local.get $at)))
      (i32.load8_u offset=8 (i32.add (local.get $y) (local.get $at)))))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br_if $next (i32.eqz (local.get $difference))))
  (i32.gt_s (local.get $difference) (i32.const 0)))

;; A hash table of site, count and roll.
(func $hit (param $site i32) (param $roll i64) (local $place i32) (local $entry i32) (local $tries i32)
  (local.set $place (i32.wrap_i64 (i64.shr_u
    (i64.mul
      (i64.add (i64.rotl (local.get $roll) (i64.const 32)) (i64.shl (i64.extend_i32_u (local.get $site)) (i64.const 12)))
      (i64.const 0x9E3779B97F4A7C15))
    (i64.const 44))))
  (loop $probe
    (local.set $entry (i32.add (i32.const {HITS})
      (i32.shl (i32.rem_u (i32.add (local.get $place) (local.get $tries)) (i32.const {MOST_HITS})) (i32.const 4))))
    (if (i32.eqz (i32.load (local.get $entry))) (then
      (i32.store (local.get $entry) (local.get $site))
      (i64.store offset=8 (local.get $entry) (local.get $roll))))
    (if (i32.or (i32.ne (i32.load (local.get $entry)) (local.get $site))
          (i64.ne (i64.load offset=8 (local.get $entry)) (local.get $roll))) (then
      (br_if $probe (i32.lt_u (local.tee $tries (i32.add (local.get $tries) (i32.const 1))) (i32.const {MOST_HITS})))
      unreachable)))
  (i32.store offset=4 (local.get $entry) (i32.add (i32.load offset=4 (local.get $entry)) (i32.const 1))))
