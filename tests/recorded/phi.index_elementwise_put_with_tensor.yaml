# Recorded from Paddle 3.3 by scripts/record.
901d8f9e: [f32 3x4 any XRR1P6hUo701bjfAQtXhviaxbMDEyWTAAixcwOjSLUAmcDjAW+o4v+eNKsDHGEnA]
6bcd3a50: [f32 3x4 any iSknQKErLsBCEsu94LSiPRsJMkC0InpA47LSPbaal74Qxac/7T33v0y2GMB0aCTA]
5c0bd654: raises
e6c71d9c: [f32 5x4 any B1E3wOXpoL+BznHAlY8KwLW0Dz9hKnPA5+3+vkTb5721tA8/YSpzwOft/r5E2+e9/f3EP1t8AMC9gxPAJ75OQLW0Dz9hKnPA5+3+vkTb570=]
3fef493c: [f32 2x3x4 any rWbfv3Ldjj/zrua/2MMPwBhWDL+OLvq/9HwuQHSgAcBhv1VAPSlsQOQ1VcA+AOg+A443wIgOJUAyekHA9YwzPg0dy74wYg5AZNyoPyCliz9Zrg1AZBz9Pt7gyD8rCfO/]
7684bc85: [f32 3x4 any KgIJQFWndUDEv8K+/y5UwEIYO0CkVU3ATb8nQAPV6b4zJIg9xBaxP9gliz+zWgjA]
cab5a334: raises
