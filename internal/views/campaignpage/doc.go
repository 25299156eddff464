// Package campaignpage draws the list of campaigns, and each of a campaign's tabs.
package campaignpage
