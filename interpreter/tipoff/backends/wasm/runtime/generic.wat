;; generic.py copies each of these for a type of item, with its own `$equal`, `$outranks` and `$place_in`.
;; A blank line parts one from the next.

(func $place_in (param $list i32) (param $item i64) (result i32) (local $at i32)
  (global.set $fuel (i64.sub (global.get $fuel) (i64.shl (i64.load32_u (local.get $list)) (i64.const 2))))
  (loop $next (if (i32.ne (local.get $at) (i32.load (local.get $list))) (then
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br_if $next (i32.eqz
      (block (result i32) (i64.load (i32.add (local.get $list) (i32.shl (local.get $at) (i32.const 3)))) (local.get $item) call $equal)))
    (return (local.get $at)))))
  (i32.const 0))

(func $list_without (param $list i32) (param $part i32) (result i32) (local $last i32) (local $new i32)
  (local.set $new (i32.const {EMPTY_LIST}))
  (local.set $last (call $last_cell (local.get $list)))
  (loop $next (if (i32.ne (local.get $list) (local.get $last)) (then
    (local.set $list (i32.add (local.get $list) (i32.const 8)))
    (call $spend (i32.const 1))
    (br_if $next (call $place_in (local.get $part) (i64.load (local.get $list))))
    (local.set $new (call $append (local.get $new) (i64.load (local.get $list))))
    (br $next))))
  (local.get $new))

(func $all_equal (param $list i32) (result i32) (local $at i32)
  (local.set $at (call $last_cell (local.get $list)))
  (loop $next (if (i32.ne (local.get $at) (local.get $list)) (then
    (if (i32.eqz (block (result i32) (i64.load (local.get $at)) (i64.load offset=8 (local.get $list)) call $equal)) (then (return (i32.const 0))))
    (local.set $at (i32.sub (local.get $at) (i32.const 8)))
    (br $next))))
  (i32.const 1))

(func $same_list (param $first i32) (param $second i32) (result i32) (local $last i32)
  (if (i32.ne (i32.load (local.get $first)) (i32.load (local.get $second))) (then (return (i32.const 0))))
  (local.set $last (call $last_cell (local.get $first)))
  (loop $next (if (i32.ne (local.get $first) (local.get $last)) (then
    (br_if $next (block (result i32)
      (i64.load (local.tee $first (i32.add (local.get $first) (i32.const 8))))
      (i64.load (local.tee $second (i32.add (local.get $second) (i32.const 8)))) call $equal))
    (return (i32.const 0)))))
  (i32.const 1))

(func $shift (param $order i32) (param $item i64) (param $steps f64) (result i64) (local $at i32)
  (if (i32.eqz (local.tee $at (call $place_in (local.get $order) (local.get $item)))) (then unreachable))
  (local.set $at (i32.trunc_sat_f64_u (f64.min
    (f64.add (f64.convert_i32_u (i32.sub (local.get $at) (i32.const 1))) (local.get $steps))
    (f64.convert_i32_u (i32.sub (i32.load (local.get $order)) (i32.const 1))))))
  (i64.load offset=8 (i32.add (local.get $order) (i32.shl (local.get $at) (i32.const 3)))))

;; An insertion sort, which keeps equals in their order. The keys were gathered for it alone, so they are sorted in place.
(func $ranked_by (param $list i32) (param $keys i32) (result i32)
  (local $new i32) (local $end i32) (local $done i32) (local $at i32) (local $key i64) (local $before i64)
  (local.set $new (call $new_list (local.tee $end (i32.load (local.get $list)))))
  (if (i32.gt_u (local.get $end) (i32.const {MOST_ITEMS})) (then unreachable))
  (call $spend (i32.mul (local.get $end) (local.get $end)))
  (local.set $end (i32.shl (local.get $end) (i32.const 3)))
  (loop $next (if (i32.ne (local.get $done) (local.get $end)) (then
    (local.set $at (local.get $done))
    (local.set $done (i32.add (local.get $done) (i32.const 8)))
    (local.set $key (i64.load (i32.add (local.get $keys) (local.get $done))))
    (block $placed (loop $earlier
      (br_if $placed (i32.eqz (local.get $at)))
      (local.set $before (i64.load (i32.add (local.get $keys) (local.get $at))))
      (br_if $placed (i32.eqz (block (result i32) (local.get $key) (local.get $before) call $outranks)))
      (i64.store offset=8 (i32.add (local.get $keys) (local.get $at)) (local.get $before))
      (i64.store offset=8 (i32.add (local.get $new) (local.get $at)) (i64.load (i32.add (local.get $new) (local.get $at))))
      (local.set $at (i32.sub (local.get $at) (i32.const 8)))
      (br $earlier)))
    (i64.store offset=8 (i32.add (local.get $keys) (local.get $at)) (local.get $key))
    (i64.store offset=8 (i32.add (local.get $new) (local.get $at)) (i64.load (i32.add (local.get $list) (local.get $done))))
    (br $next))))
  (local.get $new))

(func $rolls_of (param $column i32) (param $wanted i64) (result i32) (local $new i32) (local $at i32) (local $cell i64)
  (call $spend (local.tee $at (i32.load offset=4 (local.get $column))))
  (local.set $new (call $new_range (i32.load (local.get $column)) (i32.load offset=4 (i32.load offset=8 (local.get $column)))))
  (loop $next
    (local.set $cell (call $cell_at (local.get $column) (local.tee $at (i32.sub (local.get $at) (i32.const 1)))))
    (if (block (result i32) (local.get $cell) (local.get $wanted) call $equal) (then
      (call $include (local.get $new) (i32.add (i32.load (local.get $column)) (local.get $at)))))
    (br_if $next (local.get $at)))
  (call $trimmed (local.get $new)))

;; From the roll downward, and then upward, passing over rolls that the column lacks.
(func $band (param $column i32) (param $roll i64) (result i32)
  (local $new i32) (local $start i32) (local $at i32) (local $step i32) (local $own i64) (local $cell i64)
  (local.set $roll (i64.sub (local.get $roll) (i64.load32_s (local.get $column))))
  (if (i64.ge_u (local.get $roll) (i64.load32_u offset=4 (local.get $column))) (then unreachable))
  (local.set $own (call $cell_at (local.get $column) (local.tee $start (i32.wrap_i64 (local.get $roll)))))
  (if (i64.eq (local.get $own) (i64.const {MISSING_CELL})) (then unreachable))
  (call $spend (i32.load offset=4 (local.get $column)))
  (local.set $new (call $new_range (i32.load (local.get $column)) (i32.load offset=4 (i32.load offset=8 (local.get $column)))))
  (local.set $step (i32.const -1))
  (loop $each_way
    (local.set $at (local.get $start))
    (block $ended (loop $next
      (if (i64.ne (local.tee $cell (call $cell_at (local.get $column) (local.get $at))) (i64.const {MISSING_CELL})) (then
        (br_if $ended (i32.eqz (block (result i32) (local.get $cell) (local.get $own) call $equal)))
        (call $include (local.get $new) (i32.add (i32.load (local.get $column)) (local.get $at)))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (local.get $step))) (i32.load offset=4 (local.get $column))))))
    (br_if $each_way (i32.eq (local.tee $step (i32.add (local.get $step) (i32.const 2))) (i32.const 1))))
  (call $trimmed (local.get $new)))
