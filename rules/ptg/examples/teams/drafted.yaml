format: 1
for: ptg
id: DRA
name: Drafted Stars
drafted: yes
players:
  - {card: sample.yaml/Reserve Guard, name: Guard One, minutes: 40}
  - {card: sample.yaml/Reserve Guard, name: Guard Two, minutes: 39}
  - {card: sample.yaml/Reserve Guard, name: Guard Three, minutes: 38}
  - {card: sample.yaml/Reserve Guard, name: Guard Four, minutes: 37}
  - {card: sample.yaml/Reserve Guard, name: Guard Five, minutes: 36}
  - {card: sample.yaml/Reserve Forward, name: Forward One, minutes: 40}
  - {card: sample.yaml/Reserve Forward, name: Forward Two, minutes: 39, position: PF, OR: 1, DR: 6}
  - {card: sample.yaml/Reserve Forward, name: Forward Three, minutes: 32}
  - {card: sample.yaml/Reserve Forward, name: Forward Four, minutes: 31}
  - {card: sample.yaml/Reserve Forward, name: Forward Five, minutes: 30}
  - {card: sample.yaml/Reserve Center, name: Center One, minutes: 40}
  - {card: sample.yaml/Reserve Center, name: Center Two, minutes: 39}
