-- A character has one id in its campaign: that of its combatant in the camp, whether it has one yet or not.

-- The highest id that a combatant of the fight has had, in any branch of its history. The camp's counts the guests too.
ALTER TABLE fights ADD COLUMN last_id INTEGER NOT NULL DEFAULT 0;

-- The players' characters that were typed into a fight, and are not tied to the party there.
CREATE TABLE guests (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    character   INTEGER NOT NULL,
    fight_id    INTEGER REFERENCES fights (id) ON DELETE SET NULL,
    member      INTEGER NOT NULL, -- its id as a combatant of that fight
    name        TEXT NOT NULL,    -- as the players know it, without case or accents
    UNIQUE (fight_id, member)
) STRICT;
CREATE INDEX guests_by_campaign ON guests (campaign_id);

-- Matching the old claims' names to ids needs the fights' states, so db.migrateClaims does it, and drops this table.
ALTER TABLE claims RENAME TO claims_by_name;

-- Which phone holds which character. The device is a hash of the phone's cookie.
CREATE TABLE claims (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    character   INTEGER NOT NULL,
    device      TEXT NOT NULL,
    PRIMARY KEY (campaign_id, character)
) STRICT;
