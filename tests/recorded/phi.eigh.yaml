# Recorded from Paddle 3.3 by scripts/record.
3ff20838: no kernel
40ad6878: no kernel
ed687aeb: no kernel
e0658615: no kernel
e5937478: no kernel
828216cb: no kernel
5be82af0: raises
2102ce76: raises
5e1ed89d: [f32 2x3 any 8YD0wAfRLcAKYoU/iPuDwCiBE0AsP8hA, f32 2x3x3 any any]
390fba2e: [f64 2x3 any boQ7TV1OFMDgwZ4xn5P6v0UswJdKePw/H0pKxJilF8DtrDRTlqbwv5iVkutFEfw/, f64 2x3x3 any any]
e6a423b2: [f32 2x3 any iqXCwJDLnsDu7PdAhjcrwR0XjL+5A8k/, c64 2x3x3 any any]
3f15eee7: [f64 2x3 any vT6JU2ZhHMDK6T+tTl8KwI5Qzhvv5RlAptE08JhiHsDBxXhEYU4CQI1v2Qw8YxRA, c128 2x3x3 any any]
29af21a3: [f32 2x3 any J/5/wHXu0b8ilahA4BmawHmSasC+NC0/, f32 2x3x3 any any]
a94dedbd: [f32 4 any Bk6QwDqPKT8axJ1AusrzQA==, f32 4x4 any any]
98889d5c: [f32 0 any any, f32 0x0 any any]
c9659dff: raises
