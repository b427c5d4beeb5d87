"""Turns YAML specs into C++ and CUDA: load, check into frozen records, render."""
