;; The lineups of runtime/sides.py.

(func $set_lineup (param $side i32) (param $players i32) (local $at i32) (local $player i32) (local $filled i32)
  (if (i32.gt_u (i32.load (local.get $players)) (i32.const {SLOT_COUNT})) (then unreachable))
  (if (i32.lt_u (i32.load (local.get $players)) (i32.const {SLOT_COUNT})) (then
    (local.set $filled (call $grown (local.get $players)))
    (loop $next
      (local.set $filled (call $append (local.get $filled) (i64.load offset={STAND_IN} (local.get $side))))
      (br_if $next (i32.lt_u (i32.load (local.get $filled)) (i32.const {SLOT_COUNT}))))
    (local.set $players (local.get $filled))))
  (i32.store offset={LINEUP} (local.get $side) (local.get $players))
  (if (i32.eqz (i32.const {SLOT_COUNT})) (then (return)))
  (loop $next
    (i32.store offset={PLAYING} (i32.load offset={SLOTS} (i32.add (local.get $side) (i32.shl (local.get $at) (i32.const 3))))
      (i32.const 0))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const {SLOT_COUNT}))))
  (local.set $at (i32.const 0))
  (loop $next
    (local.set $player (i32.load offset=8 (i32.add (local.get $players) (i32.shl (local.get $at) (i32.const 3)))))
    (if (i32.or (i32.ne (i32.load offset={TEAM} (local.get $player)) (local.get $side))
          (i32.and (i32.load offset={PLAYING} (local.get $player))
            (i32.ne (local.get $player) (i32.load offset={STAND_IN} (local.get $side)))))
      (then unreachable))
    (i32.store offset={SLOTS} (i32.add (local.get $side) (i32.shl (local.get $at) (i32.const 3))) (local.get $player))
    (i32.store offset={SLOT} (local.get $player) (local.get $at))
    (i32.store offset={PLAYING} (local.get $player) (i32.const 1))
    (br_if $next (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const {SLOT_COUNT})))))

(func $set_slot (param $side i32) (param $slot i32) (param $player i32) (local $new i32) (local $at i32)
  (local.set $new (call $new_list (i32.const {SLOT_COUNT})))
  (call $copy_cells (local.get $new) (i32.load offset={LINEUP} (local.get $side)) (i32.const {SLOT_COUNT}))
  (local.set $at (i32.add (local.get $new) (i32.shl (local.get $slot) (i32.const 3))))
  (if (i32.and (i32.load offset={PLAYING} (local.get $player))
        (i32.ne (local.get $player) (i32.load offset={STAND_IN} (local.get $side)))) (then
    (i64.store offset=8 (i32.add (local.get $new) (i32.shl (i32.load offset={SLOT} (local.get $player)) (i32.const 3)))
      (i64.load offset=8 (local.get $at)))))
  (i64.store offset=8 (local.get $at) (i64.extend_i32_u (local.get $player)))
  (call $set_lineup (local.get $side) (local.get $new)))

;; As a game begins, the first on the roster fill the slots.
(func $seat (param $side i32) (param $opponent i32) (local $at i32)
  (i32.store offset={OPPONENT} (local.get $side) (local.get $opponent))
  (local.set $at (call $last_cell (i32.load offset={EVERYONE} (local.get $side))))
  (loop $next
    (i32.store offset={PLAYING} (i32.load (local.get $at)) (i32.const 0))
    (i32.store offset={SLOT} (i32.load (local.get $at)) (i32.const 0))
    (br_if $next (i32.ne (local.tee $at (i32.sub (local.get $at) (i32.const 8))) (i32.load offset={EVERYONE} (local.get $side)))))
  (call $set_lineup (local.get $side) (call $take (i32.load offset={ROSTER} (local.get $side)) (f64.const {SLOT_COUNT}))))
