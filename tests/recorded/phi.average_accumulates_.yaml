# Recorded from Paddle 3.3 by scripts/record.
ca94dd97: no kernel
0608cde4: no kernel
9b3d19e3: no kernel
5f443742: no kernel
cf89184e: no kernel
94682bfe: no kernel
87d55dcd: [f16 5 any xLUIONHEYUFPOg==, f16 5 any FkPRv3I66T2Jww==, f16 5 any 30OXugbD9DHwPw==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
aadf9983: [bf16 5 any hb9gvmfAlsB0Pw==, bf16 5 any dz27P2FAakANvw==, bf16 5 any Bj9xP3rAgr8JPw==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
171872c1: [f32 5 any +t8MQACrfD2NJ1lAg3AmQLIfoT8=, f32 5 any Pv1SwIeTd792/NA/SYYtwLXqKL8=, f32 5 any TZjrPhYrX0B4/AxAF8yZP7REMcA=, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
4cf94171: [f64 5 any MJD5JRuE1T8uhh4t5N0IwIAMqYC7XKi/Q0941ngCGsCEv+VWFKr3vw==, f64 5 any AnSzkoiHCsA0Q2vUSbgOwF7Ajf1JZQVAQH8Ugorizb+MSjXMfdcHQA==, f64 5 any HlGfZdJND8BAGhyl6EoMQJiTQA6SI/a/MhjG0O9hD0CgTmQzVcnkvw==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
cb1c32ea: [f16 5 any 4EFcRAQsGMDvvg==, f16 5 any 6D+jPxLAoZ6gPQ==, f16 5 any kjxEM1pC/UArtw==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
fa8e01d3: [f32 5 any cOyrv8YHAkDTkwjAvwPuQIQ+mb4=, f32 5 any CXd/QAXy0T/vcBRAc9KHP/hXRkA=, f32 5 any kblnvyFlKj76xG1Ax5NnQDzBasA=, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
56cbe407: [f16 5 any AAAAgABEAMAAPA==, f16 5 any AAAAgABAALwAOA==, f16 5 any AAAAgABAALwAOA==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
5ffc75da: [f32 5 any AAAAAAAAAIAAAIBAAAAAwAAAgD8=, f32 5 any AAAAAAAAAIAAAABAAACAvwAAAD8=, f32 5 any AAAAAAAAAIAAAABAAACAvwAAAD8=, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=a34dd6ee]
022aedc8: raises
e977cc93: [f16 5 any AAAAAAAAAAAAAA==, f16 5 any AAAAAAAAAAAAAA==, f16 5 any Oj7pxG3EGkEsPA==, i64 1 any crc=6522df69, i64 1 any crc=e168d193, i64 1 any crc=a34dd6ee]
6bf4d42d: [f32 5 any AAAAAAAAAAAAAAAAAAAAAAAAAAA=, f32 5 any AAAAAAAAAAAAAAAAAAAAAAAAAAA=, f32 5 any l7PaQD6mn0AwtQfBMHDzQASL5z8=, i64 1 any crc=6522df69, i64 1 any crc=e168d193, i64 1 any crc=a34dd6ee]
0d38eb40: [f16 5 any AAAAAAAAAAAAAA==, f16 5 any F8eiQICz4MBHSQ==, f16 5 any ykPUvCq7yEE1Qw==, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=2129aa10]
faa46f62: [f32 5 any AAAAAAAAAAAAAAAAAAAAAAAAAAA=, f32 5 any QK1yP2WNA0HoCojAxcnhQBwPG0A=, f32 5 any FoHwvgv+8L6EfyrAi2ShPwnpM0A=, i64 1 any crc=e168d193, i64 1 any crc=a988dff7, i64 1 any crc=2129aa10]
206a36b4: [f16 5 any NUeevjw6KECgNg==, f16 5 any J8HcweY1e8NFvg==, f16 5 any rkGevE9Dh8BzwQ==, i64 1 any crc=a34dd6ee, i64 1 any crc=a988dff7, i64 1 any crc=f4e2c3a1]
a2e92e0a: [f32 5 any CBoRv5DPMj9saow+xN2VP5zAzUA=, f32 5 any +E5fQJ0E9D+7cPS/lEo+wB7/H0A=, f32 5 any LKxjv07vTcBj+BO/iOxxQN/mb0A=, i64 1 any crc=a34dd6ee, i64 1 any crc=a988dff7, i64 1 any crc=f4e2c3a1]
36a5c371: [f16 5 any IcKEvlS/Tz3CNA==, f16 5 any dUCfwz24WEEeQg==, f16 5 any 4cOItjhD3cM9ww==, i64 1 any crc=94e8f647, i64 1 any crc=a988dff7, i64 1 any crc=d6cdf13a]
e096713b: [f32 5 any JY6kQMIxKkCGN9hAJCG1QBJqXkA=, f32 5 any 1kJUwDzfBsC6gWDAjzZdP0hU0r8=, f32 5 any QmEUPlrLbcCyf31ANr8gP/jDd8A=, i64 1 any crc=94e8f647, i64 1 any crc=a988dff7, i64 1 any crc=d6cdf13a]
14f545ae: raises
a5a19890: raises
