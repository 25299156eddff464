package campaignfile

import (
	"bytes"
	"encoding/json"
)

const wanted = " A campaign file comes from Export, in a campaign's Settings, and its name ends in " + Extension + "."

// readHeader gives the version of a campaign file that this release reads. Of any other it says what it seems to be.
func readHeader(start []byte) (version int, err error) {
	start = bytes.TrimSpace(start)
	first, _, _ := bytes.Cut(start, []byte("\n"))
	var h header
	switch err := json.Unmarshal(first, &h); {
	case err != nil || h.Format != formatName || h.Version < 1:
		return 0, refuse("%s", otherKind(start))
	case h.Version > Version:
		return 0, refuse(
			"This file is from a newer release of Stagger: it is in format %d, and this release reads up to %d. Update this server, and try again.",
			h.Version, Version,
		)
	}
	return h.Version, nil
}

func otherKind(start []byte) string {
	has := func(text string) bool { return bytes.Contains(start, []byte(text)) }
	isJSON := bytes.HasPrefix(start, []byte("{"))
	switch {
	case len(start) == 0:
		return "This file is empty." + wanted
	case bytes.HasPrefix(start, []byte("SQLite format 3")):
		return "This is a database backup, which holds a whole server and not one campaign. It is put back on the command line, with “stagger restore”." + wanted
	case bytes.HasPrefix(start, []byte("PK")):
		return "This is a ZIP archive or an office document. If the campaign file is inside it, take that out first." + wanted
	case has(formatName):
		return "Line 1: this campaign file has been edited or reformatted. It must start with its header as exported, and have one record on each line."
	case isJSON && (has(`"steps"`) || has(`"combatants"`)):
		return "This is a scenario, which holds the steps of one fight. It is played on the command line, with “stagger replay”." + wanted
	case isJSON && (has(`"profile"`) || has(`"total_points"`)):
		return "This is a character sheet. Open a campaign, and bring it in on the Import tab." + wanted
	case !isJSON && !has("\x00") && !has("<") && bytes.ContainsAny(start, ",;\t"):
		return "This looks like a roster: a spreadsheet or stat lines. Open a campaign, and bring it in on the Import tab." + wanted
	}
	return "This is not a campaign file." + wanted
}
