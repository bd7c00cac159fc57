"""The things that flip cards without a press: Auto Play, Skip to End and replay."""
