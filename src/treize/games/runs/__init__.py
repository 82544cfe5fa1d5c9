"""What Golf and TriPeaks share: their rules of play and their searches."""
