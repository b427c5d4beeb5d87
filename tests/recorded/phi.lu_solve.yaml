# Recorded from Paddle 3.3 by scripts/record.
29e5bfc7: no kernel
a7534ed0: no kernel
96dada0e: no kernel
be5001a4: no kernel
55ff2712: no kernel
c5288d74: no kernel
9a131331: raises
5bd7103c: raises
71bc3587: [f32 3x4 any sZ9GPsMZUb4QQv2+f01evqen6L4bYjg9mfggPxcbeb6bueS+LG8pv1d0VD6tQMQ+]
e16b9fe1: [f64 3x4 any 9KJ3HztV3r+F398gExzZP+rRwY6Ci8C/+QH6yMZ/xr9rx8O3oA7aPwnsPecY8ce/d7ZTYgV1o7/g8HxGbmjXP2jjTb68fMM/ypdOqZ4S3D9YSlFnn0naP8BPAm1By9k/]
4b8593ad: [c64 3x4 any 1BvKPlYbjj51tDE+kMlDPfmwvDzO+Ha9fiMePlQvM73Or3W+rc87vqrZOL5JDy890K+1PmJVhD1SBt09OSVMPmr1qL5nFMA+RB2evoaXRT8ejkU+tIYrv6gJJb/psmc/]
f65cd8ba: [c128 3x4 any ck1VMgEfyz8gnGU9AN7Kv07TZliHXts/fzJtOH2n0b/ONiJX5R+WP2XyFNUs0dM/mCA6yRRc0b9eygCzwDLLP98fZil0ddI/5fogfdskqL8/rXWizDzhv9ZmaGeiQM4/UJMs1Joy1D9XkQepk43Qv5BrtbBPy7a/FxgiPaXA1r+yCgIBA0vZv4ic7lVaXtu/AIIY8pXatr9cE7fXZZzRP8Bqdh7aKJW/4Mn0Otqsyr9AAPGUcw2WP0iTuafnLcy/]
9127cb61: [f32 3x4 any NMdWvtnY1r5rQ+Y+Hj6mvWo0RT6yAto9H7rrviHQ0zwBh/g+GOMIvx5f7T3xdhw/]
fdc8e1df: [c64 2x2x3 any E6ZBPyFrYr8s1Ym/9Wp1vqmhFz/NXkE/SZSdvwxK2T5gM0o//+MMPup1Y79GS6y/WDjBv4Bb4TuKwMo+di5Vvx8JNT9o5U+9T+xLv/WYyT5dcKY+n/wNv2mUKT+hTaM+]
a9fb0bfc: [f32 3x1 any j4lBPfVbQT4Spl8+]
