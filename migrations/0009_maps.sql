-- Maps that the GM has put by, to use again in any of a campaign's encounters.
CREATE TABLE saved_maps (
    campaign_id INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    key         TEXT NOT NULL, -- the name, without case or accents
    name        TEXT NOT NULL,
    sight       INTEGER,       -- how far characters see through its fog; NULL without fog
    layout      TEXT NOT NULL, -- JSON, as in maps.terrain
    PRIMARY KEY (campaign_id, key)
) STRICT;
