-- Format 1, to which format-2.sql adds. Each table holds one class of rows.py, which says what the columns mean.
CREATE TABLE settings (
    id INTEGER PRIMARY KEY, title TEXT NOT NULL, seed INTEGER NOT NULL, is_draft INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE copies (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, content TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE members (
    place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, conference TEXT NOT NULL,
    is_mine INTEGER NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE schedule (
    number INTEGER PRIMARY KEY, day INTEGER NOT NULL, date TEXT, away TEXT NOT NULL, home TEXT NOT NULL,
    neutral INTEGER NOT NULL, real_away INTEGER, real_home INTEGER, checksum INTEGER NOT NULL
);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, how TEXT NOT NULL, stands INTEGER NOT NULL, record TEXT NOT NULL,
    carried TEXT NOT NULL, events TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE adjourned (
    game INTEGER PRIMARY KEY, seed INTEGER NOT NULL, carried TEXT NOT NULL, progress TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY, venues TEXT NOT NULL, first_game INTEGER NOT NULL, first_day INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE bracket (
    place INTEGER PRIMARY KEY, team TEXT NOT NULL UNIQUE, seed INTEGER, rank INTEGER NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE removals (
    id INTEGER PRIMARY KEY, results TEXT NOT NULL, adjourned TEXT NOT NULL, rounds TEXT NOT NULL,
    entrants TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE picks (
    number INTEGER PRIMARY KEY, team TEXT NOT NULL, player TEXT NOT NULL UNIQUE, checksum INTEGER NOT NULL
);
CREATE TABLE card_choices (player TEXT PRIMARY KEY NOT NULL, source TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE history (id INTEGER PRIMARY KEY, at TEXT NOT NULL, text TEXT NOT NULL, checksum INTEGER NOT NULL);
