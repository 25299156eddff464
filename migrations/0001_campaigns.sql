CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- The GM's logins. Only a hash of each token is kept.
CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE campaigns (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    name           TEXT NOT NULL,
    system         TEXT NOT NULL,
    options        TEXT NOT NULL, -- JSON: the rule system's options
    settings       TEXT NOT NULL, -- JSON: how this table plays, whatever the system
    link           TEXT UNIQUE,   -- the token in the players' link; NULL while it is revoked
    table_fight_id INTEGER REFERENCES fights (id) ON DELETE SET NULL,
    binned         INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Each campaign has one fight with camp = 1. It holds the party and the game clock between fights.
CREATE TABLE fights (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    title       TEXT NOT NULL,
    camp        INTEGER NOT NULL DEFAULT 0,
    archived    INTEGER NOT NULL DEFAULT 0,
    binned      INTEGER NOT NULL DEFAULT 0,
    head_id     INTEGER NOT NULL DEFAULT 0, -- the action whose state is the present one
    revision    INTEGER NOT NULL DEFAULT 0, -- rises with every change, undo included
    gm_revision INTEGER NOT NULL DEFAULT 0, -- the revision of the GM's latest change
    pending     TEXT NOT NULL DEFAULT ''    -- JSON: the action that is waiting for an answer
) STRICT;
CREATE INDEX fights_by_campaign ON fights (campaign_id);
CREATE UNIQUE INDEX one_camp_each ON fights (campaign_id) WHERE camp = 1;

-- A fight's history is a tree. The links are ids of actions of the same fight, or 0 for none.
CREATE TABLE actions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    fight_id  INTEGER NOT NULL REFERENCES fights (id) ON DELETE CASCADE,
    parent_id INTEGER NOT NULL, -- the action before it in the story
    undo_id   INTEGER NOT NULL, -- where Undo goes: the parent, or after a correction the old story's end
    redo_id   INTEGER NOT NULL, -- where Redo goes
    told_id   INTEGER NOT NULL, -- the latest earlier action in the story that has public lines
    told      INTEGER NOT NULL, -- whether this one has any
    round     INTEGER NOT NULL,
    ended     INTEGER NOT NULL,
    map_id    INTEGER NOT NULL,
    label     TEXT NOT NULL,
    command   TEXT NOT NULL,    -- JSON
    lines     TEXT NOT NULL,    -- JSON
    format    INTEGER NOT NULL, -- the version of state's encoding
    state     BLOB NOT NULL     -- the fight after this action
) STRICT;
CREATE INDEX actions_by_fight ON actions (fight_id);

-- Terrain is stored when it changes, not with every action.
CREATE TABLE maps (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    fight_id INTEGER NOT NULL REFERENCES fights (id) ON DELETE CASCADE,
    terrain  BLOB NOT NULL
) STRICT;
CREATE INDEX maps_by_fight ON maps (fight_id);

-- The one-time keys of recent forms, so that a repeat changes nothing.
CREATE TABLE receipts (
    id     INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL,
    result INTEGER NOT NULL
) STRICT;

-- Which phone holds which character. The device is a hash of the phone's cookie.
CREATE TABLE claims (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    character   TEXT NOT NULL,
    device      TEXT NOT NULL,
    PRIMARY KEY (campaign_id, character)
) STRICT;
