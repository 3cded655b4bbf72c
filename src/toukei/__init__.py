"""Exam practice for 統計検定2級."""
