;; Ranges and columns. A range's lowest and highest are exact, so equal ranges have equal bytes.

;; An empty range with room for these numbers. Once its bits are set, it must be `$trimmed`.
(func $new_range (param $lowest i32) (param $highest i32) (result i32) (local $base i32) (local $size i32) (local $new i32)
  (local.set $base (i32.and (local.get $lowest) (i32.const -64)))
  (if (i32.gt_u (i32.sub (local.get $highest) (local.get $lowest)) (i32.const {WIDEST})) (then unreachable))
  (call $spend (i32.mul (i32.sub (local.get $highest) (local.get $lowest)) (i32.const {RANGE_EFFORT})))
  (local.set $size (i32.shl (i32.shr_u (i32.sub (local.get $highest) (local.get $base)) (i32.const 6)) (i32.const 3)))
  (local.set $new (call $allocate (i32.add (local.get $size) (i32.const 24))))
  (i32.store offset=4 (local.get $new) (local.get $highest))
  (i32.store offset=12 (local.get $new) (local.get $base))
  (loop $clear
    (i64.store offset=16 (i32.add (local.get $new) (local.get $size)) (i64.const 0))
    (br_if $clear (i32.ge_s (local.tee $size (i32.sub (local.get $size) (i32.const 8))) (i32.const 0))))
  (local.get $new))

;; 16 bytes before the word that holds a number's bit.
(func $word_at (param $range i32) (param $number i32) (result i32)
  (i32.add (local.get $range)
    (i32.shl (i32.shr_u (i32.sub (local.get $number) (i32.load offset=12 (local.get $range))) (i32.const 6)) (i32.const 3))))

;; The bits of the 64 numbers from a base.
(func $word (param $range i32) (param $base i32) (result i64) (local $beyond i32)
  (local.set $beyond (i32.sub (local.get $base) (i32.load offset=12 (local.get $range))))
  (if (i32.gt_u (local.get $beyond) (i32.sub (i32.load offset=4 (local.get $range)) (i32.load offset=12 (local.get $range))))
    (then (return (i64.const 0))))
  (i64.load offset=16 (i32.add (local.get $range) (i32.shr_u (local.get $beyond) (i32.const 3)))))

(func $has (param $range i32) (param $number i32) (result i32)
  (i32.and (i32.const 1) (i32.wrap_i64 (i64.shr_u
    (call $word (local.get $range) (i32.and (local.get $number) (i32.const -64))) (i64.extend_i32_u (local.get $number))))))

(func $include (param $range i32) (param $number i32) (local $at i32)
  (i64.store offset=16 (local.tee $at (call $word_at (local.get $range) (local.get $number)))
    (i64.or (i64.load offset=16 (local.get $at)) (i64.shl (i64.const 1) (i64.extend_i32_u (local.get $number))))))

;; Empty words at the start are dropped by writing the header over them.
(func $trimmed (param $range i32) (result i32)
  (local $at i32) (local $base i32) (local $bits i64) (local $count i32) (local $lowest i32) (local $highest i32)
  (local.set $at (local.get $range))
  (local.set $base (i32.load offset=12 (local.get $range)))
  (loop $next
    (if (i64.ne (local.tee $bits (i64.load offset=16 (local.get $at))) (i64.const 0)) (then
      (if (i32.eqz (local.get $count)) (then
        (local.set $lowest (i32.add (local.get $base) (i32.wrap_i64 (i64.ctz (local.get $bits)))))))
      (local.set $highest (i32.sub (i32.add (local.get $base) (i32.const 63)) (i32.wrap_i64 (i64.clz (local.get $bits)))))
      (local.set $count (i32.add (local.get $count) (i32.wrap_i64 (i64.popcnt (local.get $bits)))))))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (br_if $next (i32.le_s (local.tee $base (i32.add (local.get $base) (i32.const 64))) (i32.load offset=4 (local.get $range)))))
  (if (i32.eqz (local.get $count)) (then (return (i32.const {EMPTY_RANGE}))))
  (local.set $base (i32.and (local.get $lowest) (i32.const -64)))
  (local.set $range
    (i32.add (local.get $range) (i32.shr_u (i32.sub (local.get $base) (i32.load offset=12 (local.get $range))) (i32.const 3))))
  (i32.store (local.get $range) (local.get $lowest))
  (i32.store offset=4 (local.get $range) (local.get $highest))
  (i32.store offset=8 (local.get $range) (local.get $count))
  (i32.store offset=12 (local.get $range) (local.get $base))
  (local.get $range))

(func $stretch (param $low f64) (param $high f64) (result i32)
  (local $lowest i32) (local $highest i32) (local $new i32) (local $at i32) (local $last i32) (local $bits i64)
  (if (f64.ge (f64.sub (local.get $high) (local.get $low)) (f64.const {MOST_NUMBERS})) (then unreachable))
  (local.set $low (f64.ceil (local.get $low)))
  (local.set $high (f64.floor (local.get $high)))
  (if (f64.gt (local.get $low) (local.get $high)) (then (return (i32.const {EMPTY_RANGE}))))
  (if (i32.or (f64.lt (local.get $low) (f64.const -{FARTHEST})) (f64.gt (local.get $high) (f64.const {FARTHEST})))
    (then unreachable))
  (local.set $lowest (i32.trunc_f64_s (local.get $low)))
  (local.set $highest (i32.trunc_f64_s (local.get $high)))
  (local.set $at (local.tee $new (call $new_range (local.get $lowest) (local.get $highest))))
  (local.set $last (call $word_at (local.get $new) (local.get $highest)))
  (local.set $bits (i64.shl (i64.const -1) (i64.extend_i32_u (local.get $lowest))))
  (loop $next (if (i32.ne (local.get $at) (local.get $last)) (then
    (i64.store offset=16 (local.get $at) (local.get $bits))
    (local.set $bits (i64.const -1))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (br $next))))
  (i64.store offset=16 (local.get $at)
    (i64.and (local.get $bits) (i64.shr_u (i64.const -1) (i64.extend_i32_u (i32.sub (i32.const 63) (local.get $highest))))))
  (i32.store (local.get $new) (local.get $lowest))
  (i32.store offset=8 (local.get $new) (i32.add (i32.sub (local.get $highest) (local.get $lowest)) (i32.const 1)))
  (local.get $new))

;; Fills a new range with the first one's numbers, and the second one's added or taken away.
(func $combined (param $new i32) (param $first i32) (param $second i32) (param $adds i32) (result i32)
  (local $at i32) (local $base i32) (local $bits i64) (local $more i64)
  (local.set $at (local.get $new))
  (local.set $base (i32.load offset=12 (local.get $new)))
  (loop $next
    (local.set $bits (call $word (local.get $first) (local.get $base)))
    (local.set $more (call $word (local.get $second) (local.get $base)))
    (i64.store offset=16 (local.get $at)
      (i64.xor (i64.or (local.get $bits) (local.get $more)) (select (i64.const 0) (local.get $more) (local.get $adds))))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (br_if $next (i32.le_s (local.tee $base (i32.add (local.get $base) (i32.const 64))) (i32.load offset=4 (local.get $new)))))
  (call $trimmed (local.get $new)))

(func $range_with (param $first i32) (param $second i32) (result i32)
  (if (i32.eqz (i32.load offset=8 (local.get $first))) (then (return (local.get $second))))
  (if (i32.eqz (i32.load offset=8 (local.get $second))) (then (return (local.get $first))))
  (call $combined
    (call $new_range
      (i32.load (select (local.get $first) (local.get $second)
        (i32.lt_s (i32.load (local.get $first)) (i32.load (local.get $second)))))
      (i32.load offset=4 (select (local.get $first) (local.get $second)
        (i32.gt_s (i32.load offset=4 (local.get $first)) (i32.load offset=4 (local.get $second))))))
    (local.get $first) (local.get $second) (i32.const 1)))

(func $range_without (param $first i32) (param $second i32) (result i32)
  (if (i32.eqz (i32.load offset=8 (local.get $second))) (then (return (local.get $first))))
  (call $combined (call $new_range (i32.load (local.get $first)) (i32.load offset=4 (local.get $first)))
    (local.get $first) (local.get $second) (i32.const 0)))

(func $same_range (param $first i32) (param $second i32) (result i32)
  (i32.and (i32.eq (i32.load offset=8 (local.get $first)) (i32.load offset=8 (local.get $second)))
    (i32.eqz (i32.load offset=8 (call $range_without (local.get $first) (local.get $second))))))

(func $ascending (param $range i32) (result i32) (local $new i32) (local $at i32) (local $number i32)
  (local.set $at (local.tee $new (call $new_list (i32.load offset=8 (local.get $range)))))
  (local.set $number (i32.load (local.get $range)))
  (call $spend (i32.sub (i32.load offset=4 (local.get $range)) (local.get $number)))
  (loop $next
    (if (call $has (local.get $range) (local.get $number)) (then
      (f64.store (local.tee $at (i32.add (local.get $at) (i32.const 8))) (f64.convert_i32_s (local.get $number)))))
    (br_if $next (i32.le_s (local.tee $number (i32.add (local.get $number) (i32.const 1))) (i32.load offset=4 (local.get $range)))))
  (local.get $new))

(func $chance_of (param $range i32) (param $rolls i32) (result f64) (local $at i32) (local $count i32) (local $roll i32)
  (local.set $at (call $last_cell (local.get $rolls)))
  (loop $next (if (i32.ne (local.get $at) (local.get $rolls)) (then
    (local.set $roll (i32.trunc_sat_f64_s (f64.load (local.get $at))))
    (local.set $count (i32.add (local.get $count) (i32.and
      (call $has (local.get $range) (local.get $roll)) (f64.eq (f64.convert_i32_s (local.get $roll)) (f64.load (local.get $at))))))
    (local.set $at (i32.sub (local.get $at) (i32.const 8)))
    (br $next))))
  (call $for_each_of (f64.convert_i32_u (local.get $count)) (local.get $rolls)))

(func $cell_at (param $column i32) (param $at i32) (result i64)
  (i64.load offset=16 (i32.add (local.get $column) (i32.shl (local.get $at) (i32.const 3)))))

(func $new_column (param $size i32) (result i32)
  (call $allocate (i32.add (i32.shl (local.get $size) (i32.const 3)) (i32.const 16))))

(func $one_each (param $labels i32) (param $start i64) (result i32) (local $new i32) (local $at i32)
  (local.set $new (call $new_column (local.tee $at (i32.load (local.get $labels)))))
  (i32.store (local.get $new) (i32.const 0))
  (i32.store offset=4 (local.get $new) (local.get $at))
  (loop $next (if (local.get $at) (then
    (local.set $at (i32.sub (local.get $at) (i32.const 1)))
    (i64.store offset=16 (i32.add (local.get $new) (i32.shl (local.get $at) (i32.const 3))) (local.get $start))
    (br $next))))
  (local.get $new))

;; Where rows overlap, the result depends on their order, which only Python has.
(func $reassigned (param $column i32) (param $rolls i32) (param $result i64) (result i32)
  (local $new i32) (local $at i32) (local $cell i64)
  (if (i32.load offset=12 (local.get $column)) (then unreachable))
  (local.set $new (call $new_column (local.tee $at (i32.load offset=4 (local.get $column)))))
  (memory.copy (local.get $new) (local.get $column) (i32.const 16))
  (loop $next
    (local.set $cell (call $cell_at (local.get $column) (local.tee $at (i32.sub (local.get $at) (i32.const 1)))))
    (i64.store offset=16 (i32.add (local.get $new) (i32.shl (local.get $at) (i32.const 3)))
      (select (local.get $result) (local.get $cell) (i32.and (i64.ne (local.get $cell) (i64.const {MISSING_CELL}))
        (call $has (local.get $rolls) (i32.add (i32.load (local.get $column)) (local.get $at))))))
    (br_if $next (local.get $at)))
  (local.get $new))
