// Package fightscreen draws the GM's fight screen, which is also the party's between fights.
package fightscreen
