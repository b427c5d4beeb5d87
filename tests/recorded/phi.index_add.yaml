# Recorded from Paddle 3.3 by scripts/record.
810fb629: no kernel
ff453154: no kernel
d49bcf2d: no kernel
e55c7213: no kernel
90b11932: [i32 6x16 any crc=8732b95d]
19fcf2b4: [i64 6x16 any crc=160e7f16]
95991428: [f16 6x16 any DjwMP728dj89QTZDOEHpw47EHcZeNlrF]
26447b8f: [bf16 6x16 any BEBWwO4+HUG+P5i98MBAvv5AwLwEP4vA]
e0747f09: [f32 6x16 any BsWNQDSvnMBA0Pe+Cf7BQISymcC4b6lAKhlzQKxitr72iBLAk2VnvypgZL4Jz1nA]
6939948f: [f64 6x16 any kNnGVahU5j9IQUOHTlUEwBRgKRttdA5AXNOdI6o78D846CnMJQ3pvyD+j0QXkOS/AFeO4lBnwD+axhY9WhkNQL6EGUYnFxLAJpXK3UxDE0AEAQBKOlEXwHBj+bxTcu6/]
cfc8a2e0: no kernel
46854966: no kernel
79c433ac: no kernel
ae90db07: [f32 6x16 any RE2SwLEeEsDYxE2+LIcmv97cxr/0ZY/AoMyQP0z9LL+fi/E/evcDwH+HW78oCyE/]
d3bcc39a: [f16 6x16 any AAAAAACAAIAARgDCAMQAQAB8AHwA/P//]
46e0353c: [f32 6x16 any AAAAAAAAAAAAAACAAAAAgAAAAEAAAIC/AACAwAAAAEAAAIB/AACAfwAAgP//////]
1bd2dd5f: [f32 6x16 any dBNHPr60iEDhZS9AT0AMQLB7YkB03B7AHIOrwOlD9UA+ckPAzU6NQO6BL8A3ntfA]
8ffbfe15: [i32 3x4x5 any crc=c5ad2ae5]
818fc563: [f16 3x4x5 any DT7wQ0zAUMADOjK+k0Mxugw9p78mQYtB3sOIwRnB48FgOd+/XUHYNprH0yhiwra0+b3sxdg5/bm1v+9BSLgywiBC+7pIwBHDFDWkKdTCHD9hwCO9OEKrw8hBXjkvuQFByUJlSNhAFT/OuxPDY8OwP5AzbkJzQkDD]
a01cb4cb: [f32 3x4x5 any KO8aQHABs7/NNnO+cYdnwCiB6b9w0yHA+fYtv9B/p7/v/so/EO+2Pqh7EMDFERo+JK0QQL4qDcAty49AwLTTviI+X8AYafu/ZwN6v5AXoT802kq/gzdqQMg9fj8j/CtAyuObv5aZ5b6rsT3AFd/9Pr1sMb+Y6cTAIKcWvzm6RMBIgBdA17QJQOguosAUx6U/pGQ6QMEPDkAnG2W8nG66wHgRaECbQF5AkeZZvcag/b/fi5pAHzSVQHasij9JtXY+1oFPQMd/WEDJzdM/Vq7jv0rqMr9PrzvATovOPw42uMAuLr8/v1MgQOVpK71UGvDA]
a7f77e8c: [i32 3x2 any crc=e90d964b]
59255be9: [f16 3x2 any NsAlOjTB5cAuQo28]
1bb49b11: [f32 3x2 any Z9cuQJ6J1D/XrIi+mwMWP7rwXMC3jf4/]
f2d4da53: raises
4ed95d88: raises
46c85d1d: raises
ec143fc3: raises
5019b818: raises
5808b88d: raises
b1426a2a: raises
da46ab9b: raises
a67b13d6: raises
