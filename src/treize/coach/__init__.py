"""Hints, reviews, levels and daily deals. All that the coach says is proven, or marked as not."""
