# Recorded from a stand-in by scripts/record.
7377cd5e: raises
7140ac75: raises
a133572a: [f32 2x3 any 0wzEv1ENEcCMi/W/TsOxv9gHxL+tHYI/, f32 2x3 any vOAQwM7/g0BEAJvAKVnpP5AUoL+wjIy/, f32 2x3 any BkQ4vyY4TT/Vaea/v7WqP6g86T6yiHG/]
587d6aaa: [f64 2x3 any NVftKml5/L9TeWMyyAMGwAwxfMn1gvQ/1TCOAr419b/Y4Ek5b47oPwpYE4cTrwNA, f64 2x3 any tDEUXW916L9c9QHcoonWv//6V4YzTwjA7xen5FYH6b+AZjhxcon3v32eDxIHmQ/A, f64 2x3 any EF+TkjEh5z+ovZnRlZn8v8jD6qQhpta/RoqkN3Vv/L+YOiwkWfXdPyb9YH/9Tvu/]
b8800219: [f32 2x3 any 3sz+PbwXtL/QkU9AAzPhP7GUecC0zLI/, f32 2x3 any E42RQO7BKb+6NiBANegYwNzQHz6+SOs/, f32 2x3 any V7KcP8TXcr80GlS/s2dAv32Zbr5DML2/]
24157ac9: [f32 2x3 any 9gIKv59wKEAt0FpAOsHWP+gbfb2sXC1A, f32 2x3 any uC3BvQxS677b6B2/wgoDQN+w9D/WZtA/, f32 2x3 any lBCLv/5YhL9afB6/KlZuP9YNRD8JixY+]
2e9c1af6: [f32 2x3 any BDk3vzH8eD/z/GFAcm0pQB4Ywr6qw6Y/, f32 2x3 any CujBv98s5b6EOrA/GXUxQCg+XcBiBQPA, f32 2x3 any JF6PPjfLKr6mArQ/gLi/P6dLWTuYRoO+]
177ae67c: [f32 2x3 any Dv0+QHikMkBggRhAzP9FQG9AOEDeTAbA, f32 2x3 any RuiTP60cAT/vTTDA+O1KwEKWyb/QljDA, f32 2x3 any 6y37v0YAPj/pasS/0dXgvy4qwT/tjh0/]
7da81391: [f32 2x3 any nkb8v4Bytb7SWvG/zVs7QHxyfUCa5cq/, f32 2x3 any 7mNBQBaDZD59ZyFA/J58v5Qtwr5d+MM/, f32 2x3 any JF32P/R15L81z/g/khG9P3/S4T9Yb/a/]
3ad7f9d1: [f32 2x3 any tQwgwMjmcsAOVpG/Tyw4wJ86uz/w/rU/, f32 2x3 any i5QTwJHebr95GA8/3yMlQL4rW0BC9WBA, f32 2x3 any Jqnyv/y+eL+ylUA/uphaPxzRnT8RSn8/]
d5d4df17: [f32 2x3 any eDdqQNrxAsCoWeE7x3m+v3i7B0BYkeQ/, f32 2x3 any 0uWYwCIXv75h0B9AwVQYQPeSir9RoPS/, f32 2x3 any xC/xv0UK9L+4l3s/vdoSv029m7/Yhbs/]
094f9fdd: [f32 2x3 any AAAAAAAAAAAAANQ/AABUvwAA1D7/////, f32 2x3 any AAAAAAAAAIAAADBAAACwvwAAMD8AAIB/, f32 2x3 any AAAAAAAAAIAAAIA/AAAAvwAAgD4AAIB/]
cd455ca7: [f32 2x3 any 6IVtwI7/5z69DRfA4BEMQDxSb795hkM/, f32 2x3 any FUj5vmzvQMBxlO2/1pZtv2+6b8BpeBZA, f32 2x3 any HiLsvxfCij90S+u/TZjUP/e30r+gQpc+]
972078c1: [f32 2x3 any iUuKPlaaVEDx2eo/HPGGQDWAuj81cQ9A, f32 2x3 any 3R+BwFso9r/5w+i/pKw0wJamtj1y34hA, f32 2x3 any TRHpvxsWT798GDy/EntYv/aL47+EjZU/]
1778db44: raises
