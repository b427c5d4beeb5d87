# Recorded from PyTorch 2.13 by scripts/record.
03f0b90f: raises
3df2b19a: raises
4727fe8f: raises
78e560f7: raises
6c7f3e4c: raises
a7cab403: raises
c103d5b0: [f16 2x3x2 c RMQpyPxBEkFIzNq6a70ZwW/FjEI3P/DH]
e1c7eed3: [bf16 2x3x2 c 5b82vww9UcBCQGNAlsGTQKq//kCuwaPA]
d5998b0b: [f32 2x3x2 c feGWv71fLMEEK07B+M6CwM1vjEB5IOW+tFsEwfrP3MAzH9XAMl8CwCTSKL8G5ujA]
1e2c0144: [f64 2x3x2 c 8kZgESzDLcBA/gukT4YPQO53LniqqiFAtjAwfG6vwT9O4xnwVRvyvyG1AEheUSlAxOmgF4dlFEANJih7hZARQCbnvaBd6hHAXHW8lVULI0AKUY5eBsvev7fgYOWqQSrA]
769e406e: [f32 2x3x2 1x2x6 NeyMQSaekcH8+FZA3WVsQb0Ohr/niYo/hvtwQSjZLsDWIJK8N2BowNd/1UCJ6kG9]
413f1a6e: [f32 - c tYYeQQ==]
5d1dc6df: [f32 0x3 c any]
3dcc8b9b: [f16 3x1367 c vkdWRZ1Basj0ST0+wLkew9xDc02+xalG]
1d08b0f8: [bf16 3x1367 c 674wQKrAvsDdPjrAC0A8P9/Ah8DMQEy/]
2956d520: [f32 3x1367 c 1EBLQCq0H8EIPKNBjryRwUjcp79zfPs/D17UQOuNXEFI4yZBQilSwGfqi8AvYs4/]
0a6918ff: [f32 2x8x3x3 72x1x24x8 /elWQXqz3r/V8IPBx0ASwF/myMD1IHU/try3QQ7CBD8VFn7AOYSNQbH3Gz90gd2/]
d9c608d0: [f32 2x8x3x3 72x1x24x8 0MeZwQJuK8GFEtrAZcWiQAMGZsCU73ZALN3VQTrerLxkjAdBxe6SwDYbrMAOUEg+]
918a38d8: [f32 5 c 9mHhOWaTOLozIeq4H4VUuvuYu7k=]
98f290fa: [f16 8x8 c AAAAgADAAMAANAD8APz//wAAAIAAwADAADQA/AD8//8AAACAAEAAxAA9APwA/P//AAAAAADEALwAtAD8APz//wAAAIAAvADBADgA/AD8////////AHz//////////////////wD8/////wD8//////////////////////////8=]
82c055b4: [f32 8x8 c AAAAAAAAAIAAAADAAAAAwAAAgD4AAID/AACA//////8AAAAAAAAAgAAAAMAAAADAAACAPgAAgP8AAID//////wAAAAAAAACAAAAAQAAAgMAAAKA/AACA/wAAgP//////AAAAAAAAAAAAAIDAAACAvwAAgL4AAID/AACA//////8AAAAAAAAAgAAAgL8AACDAAAAAPwAAgP8AAID/////////////////AACAf/////////////////////////////////////8AAID///////////8AAID//////////////////////////////////////////////////////w==]
8b20061b: [f16 5x64 c f0ipykC/68FpQ1s8C0T1RQTEhMUPytnD]
a8789232: [f32 5x64 c bngJwTFzwUBAzKzA+2XAwMaYDMBuiVHAuwwYwOuxQUB14JrA7nLwwI7PUMESsbHA]
0e6cd4f7: [f16 5x64 c V8Fhv4O8aMB5xlvBtEiaQHq1jMlOw7dF]
bd483f19: [f32 5x64 c f2a4QBVzUMC6BH3AVEuNwPdNMD9zsiVBqfGOwCMVJcD8Gc/A1m6YwAtwecD/oj9A]
ed732879: [f16 2x3x4 c kkcSxv1JAjDEQTzELkUCvIXMIsSlzTzJU0q9QM/HRMiIRWQxJcWFxdHNYcq0wHG+]
aa72c3ed: [f32 2x3x4 c mM4CQCyGkj5Qtk1AV9NWwAOqg0BuHA5AkwWsQHE62r8f6rc/aTU/O5sQGUB8Aj7APPhtwBWJHj9rdGpArFCFwLENBsBAFSVAAYK7QOzvJMAC5FDAOqCMPlmDMECfRWjA]
041d009e: [f16 3 c GEZsxiU8]
9773adf7: [f32 3 c mDAXQO39TT+ha/e/]
58c8e0ff: raises
e4856cea: raises
cdad763e: raises
e0ab8cc8: raises
dc7345aa: raises
e46862c4: raises
440b810a: raises
bd0ee062: raises
db0f13d1: raises
9b093f80: [f16 3 c 7sHSvdLD]
09e69467: [f32 3 c LjQ/QNAURkDQEI0+]
b74c5544: [f16 3 c M8aKyFI9]
4aa54e21: [f32 3 c 1v9QwXTkCMFFdxvB]
c5d447fb: no kernel
4a6a0660: no kernel
9cae69fa: no kernel
f80363d0: no kernel
