# Recorded from Paddle 3.3 by scripts/record.
62ed9c15: no kernel
1537a312: no kernel
45a9673a: no kernel
5305e242: no kernel
6e209e8e: [i32 3x4 any crc=27d551b0]
d4f10976: [i64 3x4 any crc=60ff0548]
2ccae17f: [f16 3x4 any a8KHQAA7+r1fSKQ1b7+BQk+4SsGYwgVE]
b99f8161: [bf16 3x4 any nL+gQAJApj+IQP/Ag0BGQMq/FUBDwPC/]
11ef9db3: [f32 3x4 any aQzGQEiGdL/dSZdA45tOwML1D0Cc3T2/JlOYv4fxnUA4GGA+u0BeQACYScBMiSbA]
ab3e0a4b: [f64 3x4 any +fn3FcEsEMCYK/GomEH9P10i6lomMx7AHIT7m6a2/78uiH4qEaABQICwz665Ab2/YJ4yZF22H0BlTP31iDYTQCCJbjx6ugdA6A2zGOfS5T+D3o3xVY4gQLQ8zD3qNfY/]
220f7f61: [f32 3x4 any SuwEQLbuAMFK64HAv++TwIvdXcA0Nx5ATHFtwE+PS0C2HwRAQKC3QHWAn8A4D8lA]
994ebdab: [f16 3x4 any AEYAwgA+AHwAAABGAMIAPgAAAAAARgDC]
4f7d0fe1: [f32 3x4 any AADAQAAAQMAAAMA/AACAfwAAAAAAAMBAAABAwAAAwD8AAAAAAAAAAAAAwEAAAEDA]
cc93fe9d: [i32 3x6 any crc=0d7039ff]
14cd5d6e: [f16 3x6 any hr6vOl07xr+UNrQ5i0Q4OTRDBkfwrvhEhL7tRRi5SDeARDzE]
2030ea3f: [f32 3x6 any 6vCMQBhauT/0dsc/6FR6P3DhLr8U+5rAVlixwKQUZcCmy6W/tGPQQNjrm77Uk9vAEYXivyy3TsD0h4FAgEQkPVCQsUDXo77A]
b76c93bc: [i32 2x3 any crc=716ab6f5]
822f493e: [f16 2x3 any WUNOwNW1IcK0PAbA]
f4f30572: [f32 2x3 any WpxAQBBsYUCyOUq/IflvQBJLS0AuO8W+]
8ce28145: raises
b1c4c6b7: raises
02e02d59: raises
1bacea40: raises
c3f249b3: raises
f70ffee2: raises
c804ae0e: raises
85885f0b: raises
45501937: raises
