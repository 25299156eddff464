-- A campaign's library of powers is its rule system's shipped ones, with these rows laid over them, as its bestiary is.
CREATE TABLE powers (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    key         TEXT NOT NULL, -- the name, without case or accents
    sheet       TEXT NOT NULL, -- JSON; {} hides the shipped power of that name
    PRIMARY KEY (campaign_id, key)
) STRICT;

-- The latest changes to each library, as in bestiary_changes.
CREATE TABLE power_changes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    label       TEXT NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0,
    other_rows  TEXT NOT NULL
) STRICT;
CREATE INDEX power_changes_by_campaign ON power_changes (campaign_id);
