"""Waves: cells, waves, travellers, and the routine of the meta day."""
