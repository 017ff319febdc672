;; The streams of runtime/rng.py. Each is hashed only as far as it is read.
;; A stream: 0 next, 4 end, 8 bytes given of this block, 12 blocks begun, 16 name, 20 faces by byte, 24 state, 424 faces.

(global $prefix_end (mut i32) (i32.const 0))

(func $rewind (param $stream i32)
  (i32.store8 offset=424 (local.get $stream) (i32.const 0))
  (i32.store (local.get $stream) (i32.add (local.get $stream) (i32.const 424)))
  (i32.store offset=4 (local.get $stream) (i32.load (local.get $stream)))
  (i32.store offset=8 (local.get $stream) (i32.const 1024))
  (i32.store offset=12 (local.get $stream) (i32.const 0)))

;; These two give the address after what they wrote.
(func $write_number (param $at i32) (param $number i64) (result i32)
  (if (i64.ge_u (local.get $number) (i64.const 10)) (then
    (local.set $at (call $write_number (local.get $at) (i64.div_u (local.get $number) (i64.const 10))))))
  (i64.store8 (local.get $at) (i64.add (i64.rem_u (local.get $number) (i64.const 10)) (i64.const 48)))
  (i32.add (local.get $at) (i32.const 1)))

(func $write_bytes (param $at i32) (param $from i32) (param $count i32) (result i32)
  (memory.copy (local.get $at) (local.get $from) (local.get $count))
  (i32.add (local.get $at) (local.get $count)))

;; Leaves the next bytes at the start of the state, and gives their number.
(func $squeeze (param $stream i32) (result i32) (local $state i32) (local $at i32) (local $count i32)
  (local.set $state (i32.add (local.get $stream) (i32.const 24)))
  (if (i32.eq (i32.load offset=8 (local.get $stream)) (i32.const 1024)) (then
    (memory.fill (local.get $state) (i32.const 0) (i32.const 200))
    (local.set $at (call $write_bytes
      (local.get $state) (i32.const {PREFIX}) (i32.sub (global.get $prefix_end) (i32.const {PREFIX}))))
    (local.set $at (call $write_bytes (local.get $at)
      (i32.add (i32.load offset=16 (local.get $stream)) (i32.const 8)) (i32.load (i32.load offset=16 (local.get $stream)))))
    (i32.store8 (call $write_number (local.get $at) (i64.load32_u offset=12 (local.get $stream))) (i32.const 0x1F))
    (i32.store8 offset=167 (local.get $state) (i32.const 0x80))
    (i32.store offset=8 (local.get $stream) (i32.const 0))
    (i32.store offset=12 (local.get $stream) (i32.add (i32.load offset=12 (local.get $stream)) (i32.const 1)))))
  (call $permute (local.get $state))
  (local.set $count (select (i32.const 16) (i32.const 168) (i32.eq (i32.load offset=8 (local.get $stream)) (i32.const 1008))))
  (i32.store offset=8 (local.get $stream) (i32.add (i32.load offset=8 (local.get $stream)) (local.get $count)))
  (local.get $count))

;; Fills the stream with faces, and takes the first. A squeeze gives a multiple of four bytes, and four a turn is quicker.
(func $more_faces (param $stream i32) (result i32) (local $from i32) (local $end i32) (local $to i32) (local $faces i32)
  (local $a i32) (local $b i32) (local $c i32) (local $d i32)
  (local.set $faces (i32.load offset=20 (local.get $stream)))
  (local.set $to (local.get $stream))
  (loop $until_one
    (local.set $end (i32.add (local.tee $from (local.get $stream)) (call $squeeze (local.get $stream))))
    (loop $next
      (local.set $a (i32.load8_u (i32.add (local.get $faces) (i32.load8_u offset=24 (local.get $from)))))
      (local.set $b (i32.load8_u (i32.add (local.get $faces) (i32.load8_u offset=25 (local.get $from)))))
      (local.set $c (i32.load8_u (i32.add (local.get $faces) (i32.load8_u offset=26 (local.get $from)))))
      (local.set $d (i32.load8_u (i32.add (local.get $faces) (i32.load8_u offset=27 (local.get $from)))))
      (i32.store8 offset=424 (local.get $to) (local.get $a))
      (local.set $to (i32.add (local.get $to) (i32.ne (local.get $a) (i32.const 0))))
      (i32.store8 offset=424 (local.get $to) (local.get $b))
      (local.set $to (i32.add (local.get $to) (i32.ne (local.get $b) (i32.const 0))))
      (i32.store8 offset=424 (local.get $to) (local.get $c))
      (local.set $to (i32.add (local.get $to) (i32.ne (local.get $c) (i32.const 0))))
      (i32.store8 offset=424 (local.get $to) (local.get $d))
      (local.set $to (i32.add (local.get $to) (i32.ne (local.get $d) (i32.const 0))))
      (br_if $next (i32.ne (local.tee $from (i32.add (local.get $from) (i32.const 4))) (local.get $end))))
    (br_if $until_one (i32.eq (local.get $to) (local.get $stream))))
  (i32.store8 offset=424 (local.get $to) (i32.const 0))
  (i32.store (local.get $stream) (i32.add (local.get $stream) (i32.const 425)))
  (i32.load8_u offset=424 (local.get $stream)))

(func $below (param $count i32) (result i32) (local $next i32)
  (local.set $next (i32.load (i32.const {PICKS})))
  (if (i32.eq (local.get $next) (i32.load offset=4 (i32.const {PICKS}))) (then
    (local.set $next (i32.add (i32.const {PICKS}) (i32.const 24)))
    (i32.store offset=4 (i32.const {PICKS}) (i32.add (local.get $next) (call $squeeze (i32.const {PICKS}))))))
  (i32.store (i32.const {PICKS}) (i32.add (local.get $next) (i32.const 8)))
  (i32.wrap_i64 (i64.rem_u (i64.load (local.get $next)) (i64.extend_i32_u (local.get $count)))))

(func $at_random (param $list i32) (result i64)
  (if (i32.eq (i32.load (local.get $list)) (i32.const 1)) (then (return (i64.load offset=8 (local.get $list)))))
  (i64.load offset=8 (i32.add (local.get $list) (i32.shl (call $below (i32.load (local.get $list))) (i32.const 3)))))
