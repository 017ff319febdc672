;; Lists. One that `$append` is gathering has its room as the second word of its header. No other is ever changed.

;; Lists are made so often that this and `$last_cell` call nothing that they can do themselves.
(func $new_list (param $count i32) (result i32) (local $list i32)
  (global.set $heap (i32.add (local.tee $list (global.get $heap)) (i32.add (i32.shl (local.get $count) (i32.const 3)) (i32.const 8))))
  (if (i32.or (i32.gt_u (local.get $count) (i32.const {IMAGE})) (i32.gt_u (global.get $heap) (global.get $heap_end))) (then unreachable))
  (i64.store (local.get $list) (i64.extend_i32_u (local.get $count)))
  (local.get $list))

;; Both addresses are those of the 8 bytes before the first cell.
(func $copy_cells (param $to i32) (param $from i32) (param $count i32)
  (if (local.get $count) (then
    (local.set $count (i32.shl (local.get $count) (i32.const 3)))
    (loop $next
      (i64.store (i32.add (local.get $to) (local.get $count)) (i64.load (i32.add (local.get $from) (local.get $count))))
      (br_if $next (local.tee $count (i32.sub (local.get $count) (i32.const 8))))))))

(func $grown (param $list i32) (result i32) (local $count i32) (local $room i32) (local $new i32)
  (local.set $count (i32.load (local.get $list)))
  (local.set $room (i32.add (i32.shl (local.get $count) (i32.const 1)) (i32.const 20)))
  (global.set $heap (i32.add (local.tee $new (global.get $heap)) (i32.add (i32.shl (local.get $room) (i32.const 3)) (i32.const 8))))
  (if (i32.gt_u (global.get $heap) (global.get $heap_end)) (then unreachable))
  (i32.store (local.get $new) (local.get $count))
  (i32.store offset=4 (local.get $new) (local.get $room))
  (if (local.get $count) (then (call $copy_cells (local.get $new) (local.get $list) (local.get $count))))
  (local.get $new))

(func $append (param $list i32) (param $item i64) (result i32) (local $count i32)
  (if (i32.ge_u (local.tee $count (i32.load (local.get $list))) (i32.load offset=4 (local.get $list))) (then
    (local.set $list (call $grown (local.get $list)))))
  (i64.store offset=8 (i32.add (local.get $list) (i32.shl (local.get $count) (i32.const 3))) (local.get $item))
  (i32.store (local.get $list) (i32.add (local.get $count) (i32.const 1)))
  (local.get $list))

(func $take (param $list i32) (param $most f64) (result i32) (local $count i32) (local $new i32)
  (local.set $count (i32.trunc_sat_f64_u (local.get $most)))
  (if (i32.ge_u (local.get $count) (i32.load (local.get $list))) (then (return (local.get $list))))
  (call $copy_cells (local.tee $new (call $new_list (local.get $count))) (local.get $list) (local.get $count))
  (local.get $new))

(func $list_with (param $first i32) (param $second i32) (result i32) (local $count i32) (local $new i32)
  (local.set $count (i32.add (i32.load (local.get $first)) (i32.load (local.get $second))))
  (if (i32.gt_u (local.get $count) (i32.const {MOST_ITEMS})) (then unreachable))
  (call $copy_cells (local.tee $new (call $new_list (local.get $count))) (local.get $first) (i32.load (local.get $first)))
  (call $copy_cells (i32.add (local.get $new) (i32.shl (i32.load (local.get $first)) (i32.const 3)))
    (local.get $second) (i32.load (local.get $second)))
  (local.get $new))

;; The address of a list's last cell, for a walk that pays for each.
(func $last_cell (param $list i32) (result i32)
  (global.set $fuel (i64.sub (global.get $fuel) (i64.shl (i64.load32_u (local.get $list)) (i64.const 2))))
  (if (i64.lt_s (global.get $fuel) (i64.const 0)) (then unreachable))
  (i32.add (local.get $list) (i32.shl (i32.load (local.get $list)) (i32.const 3))))

(func $total (param $list i32) (result f64) (local $last i32) (local $total f64)
  (local.set $last (call $last_cell (local.get $list)))
  (loop $next (if (i32.ne (local.get $list) (local.get $last)) (then
    (local.set $total (f64.add (local.get $total) (f64.load (local.tee $list (i32.add (local.get $list) (i32.const 8))))))
    (br_if $next (f64.le (f64.abs (local.get $total)) (f64.const {LARGEST_KEPT})))
    unreachable)))
  (local.get $total))

(func $for_each_of (param $total f64) (param $list i32) (result f64)
  (if (i32.eqz (i32.load (local.get $list))) (then unreachable))
  (f64.div (local.get $total) (f64.convert_i32_u (i32.load (local.get $list)))))

(func $average (param $list i32) (result f64)
  (call $for_each_of (call $total (local.get $list)) (local.get $list)))

(func $share_true (param $list i32) (result f64) (local $at i32) (local $count i32)
  (local.set $at (call $last_cell (local.get $list)))
  (loop $next (if (i32.ne (local.get $at) (local.get $list)) (then
    (local.set $count (i32.add (local.get $count) (i32.load (local.get $at))))
    (local.set $at (i32.sub (local.get $at) (i32.const 8)))
    (br $next))))
  (call $for_each_of (f64.convert_i32_u (local.get $count)) (local.get $list)))

;; With a sign of -1, the least.
(func $greatest (param $list i32) (param $sign f64) (result f64) (local $at i32) (local $best f64)
  (if (i32.eq (local.tee $at (call $last_cell (local.get $list))) (local.get $list)) (then unreachable))
  (local.set $best (f64.const -inf))
  (loop $next
    (local.set $best (f64.max (local.get $best) (f64.mul (f64.load (local.get $at)) (local.get $sign))))
    (br_if $next (i32.ne (local.tee $at (i32.sub (local.get $at) (i32.const 8))) (local.get $list))))
  (f64.mul (local.get $best) (local.get $sign)))

(func $max_of (param $list i32) (result f64) (call $greatest (local.get $list) (f64.const 1)))

(func $min_of (param $list i32) (result f64) (call $greatest (local.get $list) (f64.const -1)))

;; Ranks from 1 to 16 items by numbers, with no branch that a processor could guess wrongly.
;; Each goes to the first free place after all that outrank it. The keys were gathered, and so have room to be padded.
(func $few_ranked (param $list i32) (param $keys i32) (result i32)
  (local $count i32) (local $at i32) (local $place i32) (local $taken i32) (local $new i32) (local $order i64)
  (local $key v128) (local $above v128)
  (local.set $at (i32.add (local.get $keys) (i32.shl (local.tee $count (i32.load (local.get $list))) (i32.const 3))))
  (loop $pad
    (v128.store offset=8 (local.get $at) (v128.const f64x2 -inf -inf))
    (br_if $pad (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.add (local.get $keys) (i32.const 128)))))
  (local.set $at (i32.const 0))
  (loop $next
    (local.set $key (v128.load64_splat offset=8 (i32.add (local.get $keys) (i32.shl (local.get $at) (i32.const 3)))))
    (v128.const i64x2 0 0)
    (i64x2.sub (f64x2.gt (v128.load offset=8 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=24 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=40 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=56 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=72 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=88 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=104 (local.get $keys)) (local.get $key)))
    (i64x2.sub (f64x2.gt (v128.load offset=120 (local.get $keys)) (local.get $key)))
    (local.set $above)
    (local.set $place (i32.add (i32x4.extract_lane 0 (local.get $above)) (i32x4.extract_lane 2 (local.get $above))))
    (local.set $place (i32.add (local.get $place) (i32.ctz (i32.xor (i32.shr_u (local.get $taken) (local.get $place)) (i32.const -1)))))
    (local.set $taken (i32.or (local.get $taken) (i32.shl (i32.const 1) (local.get $place))))
    (local.set $order (i64.or (local.get $order)
      (i64.shl (i64.extend_i32_u (local.get $at)) (i64.extend_i32_u (i32.shl (local.get $place) (i32.const 2))))))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 1))) (local.get $count))))
  (global.set $fuel (i64.sub (global.get $fuel) (i64.const 256)))
  (local.set $at (local.tee $new (call $new_list (local.get $count))))
  (loop $next
    (i64.store (local.tee $at (i32.add (local.get $at) (i32.const 8)))
      (i64.load offset=8 (i32.add (local.get $list) (i32.shl (i32.and (i32.wrap_i64 (local.get $order)) (i32.const 15)) (i32.const 3)))))
    (local.set $order (i64.shr_u (local.get $order) (i64.const 4)))
    (br_if $next (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
  (local.get $new))

;; As `$place_in`, for items that are equal only if their cells are. Looking at all is quicker than stopping early.
(func $place_of_handle (param $list i32) (param $item i64) (result i32) (local $at i32) (local $found i32)
  (if (local.tee $at (i32.load (local.get $list))) (then
    (global.set $fuel (i64.sub (global.get $fuel) (i64.shl (i64.extend_i32_u (local.get $at)) (i64.const 2))))
    (loop $next
      (local.set $found (select (local.get $at) (local.get $found)
        (i64.eq (i64.load (i32.add (local.get $list) (i32.shl (local.get $at) (i32.const 3)))) (local.get $item))))
      (br_if $next (local.tee $at (i32.sub (local.get $at) (i32.const 1)))))))
  (local.get $found))

;; The same for numbers, of which 0 and -0 are equal although their cells are not.
(func $place_of_number (param $list i32) (param $item i64) (result i32) (local $at i32) (local $found i32) (local $cell i64)
  (if (local.tee $at (i32.load (local.get $list))) (then
    (global.set $fuel (i64.sub (global.get $fuel) (i64.shl (i64.extend_i32_u (local.get $at)) (i64.const 2))))
    (loop $next
      (local.set $cell (i64.load (i32.add (local.get $list) (i32.shl (local.get $at) (i32.const 3)))))
      (local.set $found (select (local.get $at) (local.get $found) (i32.or (i64.eq (local.get $cell) (local.get $item))
        (f64.eq (f64.reinterpret_i64 (local.get $cell)) (f64.reinterpret_i64 (local.get $item))))))
      (br_if $next (local.tee $at (i32.sub (local.get $at) (i32.const 1)))))))
  (local.get $found))

;; As `$list_without`, for items that are equal only if their cells are. Each is written, and the next goes over it if it is not to be kept.
(func $handles_without (param $list i32) (param $part i32) (result i32)
  (local $last i32) (local $new i32) (local $to i32) (local $at i32) (local $item i64) (local $step i32)
  (if (i32.or (i32.eqz (i32.load (local.get $list))) (i32.eqz (i32.load (local.get $part)))) (then (return (local.get $list))))
  (global.set $fuel (i64.sub (global.get $fuel)
    (i64.shl (i64.mul (i64.load32_u (local.get $list)) (i64.load32_u (local.get $part))) (i64.const 2))))
  (local.set $last (call $last_cell (local.get $list)))
  (local.set $to (local.tee $new (call $new_list (i32.load (local.get $list)))))
  (loop $next
    (local.set $item (i64.load (local.tee $list (i32.add (local.get $list) (i32.const 8)))))
    (local.set $at (i32.add (local.get $part) (i32.shl (i32.load (local.get $part)) (i32.const 3))))
    (local.set $step (i32.const 8))
    (loop $compare
      (local.set $step (select (local.get $step) (i32.const 0) (i64.ne (i64.load (local.get $at)) (local.get $item))))
      (br_if $compare (i32.ne (local.tee $at (i32.sub (local.get $at) (i32.const 8))) (local.get $part))))
    (i64.store offset=8 (local.get $to) (local.get $item))
    (local.set $to (i32.add (local.get $to) (local.get $step)))
    (br_if $next (i32.ne (local.get $list) (local.get $last))))
  (i32.store (local.get $new) (i32.shr_u (i32.sub (local.get $to) (local.get $new)) (i32.const 3)))
  (local.get $new))

;; The same where only one is taken out, such as the shooter from his lineup.
(func $handles_without_one (param $list i32) (param $one i64) (result i32)
  (local $last i32) (local $new i32) (local $to i32) (local $item i64)
  (if (i32.eq (local.tee $last (call $last_cell (local.get $list))) (local.get $list)) (then (return (local.get $list))))
  (local.set $to (local.tee $new (call $new_list (i32.load (local.get $list)))))
  (loop $next
    (i64.store offset=8 (local.get $to) (local.tee $item (i64.load (local.tee $list (i32.add (local.get $list) (i32.const 8))))))
    (local.set $to (i32.add (local.get $to) (i32.shl (i64.ne (local.get $item) (local.get $one)) (i32.const 3))))
    (br_if $next (i32.ne (local.get $list) (local.get $last))))
  (i32.store (local.get $new) (i32.shr_u (i32.sub (local.get $to) (local.get $new)) (i32.const 3)))
  (local.get $new))
