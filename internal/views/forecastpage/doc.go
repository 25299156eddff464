// Package forecastpage draws an encounter's forecast.
package forecastpage
