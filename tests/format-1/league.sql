PRAGMA application_id = 1416196172;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE adjourned (
    game INTEGER PRIMARY KEY, seed INTEGER NOT NULL, carried TEXT NOT NULL, progress TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "adjourned" VALUES(3,1,'[{"team": {"gone": 2}, "players": {"B Ace": {"laid_up": 2}, "B Bench": {"laid_up": 0}}}, {"team": {"gone": 2}, "players": {"A Ace": {"laid_up": 0}, "A Bench": {"laid_up": 0}}}]','{"format":1,"release":"0.1.0","over":false,"seats":{"coached":["home"],"own_dice":true,"own_cards":false},"seed":1,"away":{"id":"B","name":"Team B","score":200,"periods":[200],"totals":{"pts":200},"players":[{"name":"B Bench","games":1,"starts":0,"pts":200}]},"home":{"id":"A","name":"Team A","score":0,"periods":[0],"totals":{"pts":0},"players":[{"name":"A Ace","games":1,"starts":0,"pts":0},{"name":"A Bench","games":1,"starts":0,"pts":0}]},"events":[],"period_names":["1"],"box_scores":[[["Team B","PTS"],["B Bench","200"],["Totals","200"]],[["Team A","PTS"],["A Ace","0"],["A Bench","0"],["Totals","0"]]],"tape":[{"kind":"roll","dice":"d6","faces":[2]}],"stops":[{"at":0,"typed":"2"}]}',1184894587);
CREATE TABLE bracket (
    place INTEGER PRIMARY KEY, team TEXT NOT NULL UNIQUE, seed INTEGER, rank INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "bracket" VALUES(0,'A',1,1,2392483777);
INSERT INTO "bracket" VALUES(1,'B',2,2,101493650);
CREATE TABLE card_choices (player TEXT PRIMARY KEY NOT NULL, source TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE copies (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, content TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "copies" VALUES(1,'rules','duel','{"game": "rules/duel", "named": [], "bases": {}, "files": {"rules/duel/ruleset.yaml": "format: 1\nid: duel\ntitle: Duel\nplayoff_options: [high-stakes]\ndice: {d6: 6}\nvalues:\n  stake: 1\n  hurt_in_game: -1\nstate:\n  pts: {per: player}\n  laid_up: {per: player}\n  sits: {per: player, start: false}\n  gone: {per: side}\n  points: {per: side}\nplays:\n  warm_up:\n    do:\n      - for p in away.roster with home.roster where p.laid_up > 0:\n          - p.sits = true\n          - p.laid_up -= 1\n  throw:\n    given: {player: player}\n    do:\n      - let won = stake * (roll d6)\n      - player.pts += won\n      - player.team.points += won\n  game:\n    do:\n      - warm_up()\n      - for p in away.roster with home.roster where not p.sits: throw(p)\n      - if away.points == home.points:\n          - for p in take(each p in home.roster where not p.sits, 1): throw(p)\n      - for p in take(away.roster, 1) with take(home.roster, 1) where p.team.gone == hurt_in_game: p.laid_up = 2\nreport:\n  score: side.points\n  ready: warm_up()\n  played: not player.sits\n  statistics: [pts]\n  box_score: {PTS: \"{pts}\"}\n  carries: [laid_up]\n  calendar: {gone: gone}\n", "rules/duel/options/high-stakes.yaml": "format: 1\ntitle: High stakes\nfor: duel\nset: {stake: 100}\n", "rules/duel/options/injuries.yaml": "format: 1\ntitle: Injuries\nfor: duel\nset: {hurt_in_game: 0}\n"}}',119209933);
INSERT INTO "copies" VALUES(2,'cards','club','{"teams": ["cards/club/a.yaml", "cards/club/b.yaml"], "lenders": {}, "files": {"cards/club/a.yaml": "format: 1\nfor: duel\nid: A\nname: Team A\nplayers:\n  - name: A Ace\n  - name: A Bench\n", "cards/club/b.yaml": "format: 1\nfor: duel\nid: B\nname: Team B\nplayers:\n  - name: B Ace\n  - name: B Bench\n"}}',352804385);
CREATE TABLE history (id INTEGER PRIMARY KEY, at TEXT NOT NULL, text TEXT NOT NULL, checksum INTEGER NOT NULL);
INSERT INTO "history" VALUES(1,'2026-12-25T15:58:05+00:00','Started with 2 teams and 2 games, the rules duel and the cards club. Seed 1.',2346881028);
INSERT INTO "history" VALUES(2,'2026-12-25T15:58:07+00:00','Took back game 2: B 4, A 1.',2274779558);
INSERT INTO "history" VALUES(3,'2026-12-25T15:58:09+00:00','Started the playoffs: 2 teams seeded from the standings, best of 1.',65142504);
CREATE TABLE members (
    place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, conference TEXT NOT NULL,
    is_mine INTEGER NOT NULL, checksum INTEGER NOT NULL
);
INSERT INTO "members" VALUES(1,'A','Team A','',1,3816001698);
INSERT INTO "members" VALUES(2,'B','Team B','',0,2453261738);
CREATE TABLE picks (
    number INTEGER PRIMARY KEY, team TEXT NOT NULL, player TEXT NOT NULL UNIQUE, checksum INTEGER NOT NULL
);
CREATE TABLE removals (
    id INTEGER PRIMARY KEY, results TEXT NOT NULL, adjourned TEXT NOT NULL, rounds TEXT NOT NULL,
    entrants TEXT NOT NULL, checksum INTEGER NOT NULL
);
INSERT INTO "removals" VALUES(1,'[2]','[]','[]','[]',3978689780);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, how TEXT NOT NULL, stands INTEGER NOT NULL, record TEXT NOT NULL,
    carried TEXT NOT NULL, events TEXT NOT NULL, checksum INTEGER NOT NULL
);
INSERT INTO "results" VALUES(1,1,'played',1,'{"away":{"id":"A","name":"Team A","score":11,"periods":[11],"totals":{"pts":11},"players":[{"name":"A Ace","games":1,"starts":0,"pts":6},{"name":"A Bench","games":1,"starts":0,"pts":5}]},"home":{"id":"B","name":"Team B","score":3,"periods":[3],"totals":{"pts":3},"players":[{"name":"B Ace","games":1,"starts":0,"pts":1},{"name":"B Bench","games":1,"starts":0,"pts":2}]},"overtime":false,"period_names":["1"]}','[]','{"seed":1,"events":[]}',1674532414);
INSERT INTO "results" VALUES(2,2,'entered',0,'{"away":{"id":"B","name":"Team B","score":4,"totals":{},"players":[]},"home":{"id":"A","name":"Team A","score":1,"totals":{},"players":[]},"overtime":false,"period_names":[]}','[]','{}',1273556616);
INSERT INTO "results" VALUES(3,2,'entered',1,'{"away":{"id":"B","name":"Team B","score":4,"totals":{},"players":[]},"home":{"id":"A","name":"Team A","score":9,"totals":{},"players":[]},"overtime":false,"period_names":[]}','[["B","B Ace","laid_up",2]]','{}',3285701181);
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY, venues TEXT NOT NULL, first_game INTEGER NOT NULL, first_day INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "rounds" VALUES(1,'H',3,3,3076078077);
CREATE TABLE schedule (
    number INTEGER PRIMARY KEY, day INTEGER NOT NULL, date TEXT, away TEXT NOT NULL, home TEXT NOT NULL,
    neutral INTEGER NOT NULL, real_away INTEGER, real_home INTEGER, checksum INTEGER NOT NULL
);
INSERT INTO "schedule" VALUES(1,1,'2020-01-01','A','B',0,9,5,2138012047);
INSERT INTO "schedule" VALUES(2,2,'2020-01-02','B','A',0,3,4,1743068174);
CREATE TABLE settings (
    id INTEGER PRIMARY KEY, title TEXT NOT NULL, seed INTEGER NOT NULL, is_draft INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
INSERT INTO "settings" VALUES(1,'Duel: club',1,0,4163083779);
COMMIT;
