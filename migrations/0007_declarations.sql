-- What players have chosen on their phones: all that is still open, and each character's last few besides.
-- Like the claims, these belong to this server's phones, and are left out of a campaign's file.
CREATE TABLE declarations (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    fight_id    INTEGER NOT NULL REFERENCES fights (id) ON DELETE CASCADE,
    character   INTEGER NOT NULL,
    number      INTEGER NOT NULL, -- counts the character's declarations, so that a form sent twice acts once
    open        INTEGER NOT NULL, -- it has been neither played nor returned
    body        TEXT NOT NULL,    -- JSON
    UNIQUE (campaign_id, character, number)
) STRICT;
CREATE INDEX declarations_by_fight ON declarations (fight_id);
