-- A character is the id of a combatant in the campaign's camp.

-- Which open fight has each character. It is derived from the fights' present states.
CREATE TABLE holds (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    character   INTEGER NOT NULL,
    fight_id    INTEGER NOT NULL REFERENCES fights (id) ON DELETE CASCADE,
    was         TEXT NOT NULL, -- the fingerprint of the state that the character joined in
    PRIMARY KEY (campaign_id, character)
) STRICT;
CREATE INDEX holds_by_fight ON holds (fight_id);

-- What each ended fight has written into the camp. It outlives the fight, since the experience does.
CREATE TABLE endings (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id    INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    fight_id       INTEGER UNIQUE REFERENCES fights (id) ON DELETE SET NULL,
    title          TEXT NOT NULL,
    seconds        INTEGER NOT NULL, -- added to the camp's clock
    camp_action_id INTEGER NOT NULL, -- the action that wrote it, or 0 once it has taken several
    awarded        INTEGER NOT NULL,
    earnings       TEXT NOT NULL,    -- JSON: each character's experience, which counts once awarded
    returns        TEXT NOT NULL     -- JSON: what it takes to give each character back to the fight
) STRICT;
CREATE INDEX endings_by_campaign ON endings (campaign_id);

-- Entries, loot, and a row that marks each fight's place among them.
CREATE TABLE journal (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    kind        TEXT NOT NULL CHECK (kind IN ('entry', 'loot', 'fight')),
    fight_id    INTEGER REFERENCES fights (id) ON DELETE SET NULL,
    at          INTEGER NOT NULL, -- seconds on the campaign's clock
    title       TEXT NOT NULL,
    body        TEXT NOT NULL,    -- Markdown for an entry, plain lines for loot
    shared      INTEGER NOT NULL,
    binned      INTEGER NOT NULL DEFAULT 0,
    revision    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX journal_by_time ON journal (campaign_id, at);
CREATE INDEX journal_by_fight ON journal (fight_id);
CREATE UNIQUE INDEX one_mark_each ON journal (fight_id) WHERE kind = 'fight';
