# Recorded from a stand-in by scripts/record.
d0cfaea2: raises
598e4065: [u8 6x4 any crc=0657186d]
79f8be7e: [i8 6x4 any crc=306596df]
14641345: [i16 6x4 any crc=8582d887]
35f762ed: [i32 6x4 any crc=af734707]
e26173b6: [i64 6x4 any crc=122f2f88]
3b83599b: [f16 6x4 any n0iPSr9KwMYJR5FI40ErSW7FSElwzEJE4jQjTqfFpMiVQpvDSk01qV5C1bpexlnG]
e4c707f7: [bf16 6x4 any NMBzQZxBF0HeQKxATcH7Pw/BkkE3QS3BHEFewBzBNEEUwc7BBMAYQRbB00CpQF/A]
1a102833: [f32 6x4 any DaODwd+BzEBTVYjAy8RWwEX5MkE+i7dB2i1TwajnpT+Z9gRAerobQfFW40CX75c/5xtBQPQRqUFkYyZB2YUhwaxXcEFTmTrAeF4iQCzU8kAOaL9AXwDKwGl6usD5EBjB]
cd863968: [f64 6x4 any 0DBr0hYcIUDZhu9KsFf0v4qOqxlfbRJA2PcPhfiFGEDrNKNVKYkgwJT7N08Zsi1AGe8Q8BdOGMBdETmS8zkwwDRqChSFMAnA+DjvtmZ8FMAZJIrNG3wyQHZB6u2zxiXAUk5Hde1SG8Dkw8tmnfMKwISOODNBdtu//LiI443AEEB6p6UZITUaQGBJMHBDyO8/jrStIv4UOMA9Urj1vF4fQDPCTSg3MCRA6ex31euiIsCYuzrsEPEnwN5Xn3FNfCrA]
a3a234a7: [f32 6x4 any XuJkQNn5pUAK0XPB0qxFQQQe28B5RmHAMsoEQUc5P8FNg8RA/GUqwQTA7UAmtIRA0zJwwJvnJUDd9dLAGHcXQBz270BhxHpBOosPwbU7C0AjPJHA6KujwYoObkFgI/jA]
0cffae49: raises
a34cea41: raises
84c9f775: raises
c604f91f: [i32 6x4 any crc=388f45a6]
69b7bd17: [f16 6x4 any GcoKx4FFnUnwNh1IQcfzwtnA28g0SlBLSUgIToJCD0vQymHFnUiKyz45jsh6yfvI]
4e32a023: [f32 6x4 any NPeywMUYvEHKdShBiutAPknMoUAPd0/BsohCwYNlskB4RTHBH0D5QS9tY79q3Ei/rpgOwbwyCEG+kctAuFoyQIHQx0C06RHBY0GqvzBiScA5/p7B3/keQvPb70BjmY/A]
f29cb9b5: [f16 6x4 any ALj//////////////////wC4//////////////////8AuP//////////////////]
f5f85b2d: [f32 6x4 any AAAAv/////////////////////////////////////8AAAC//////////////////////////////////////wAAAL//////////////////////////////////////]
78d50492: [i32 6x5 any crc=b075386e]
ebc6b071: [f16 6x5 any usHhMPbBPceix7tHGcQiyafC/cUIxQNJbEuzSdVIOUxIxyS+n0zsR6XMMkJ9P/bMDMpaQcdJ6kaXvFu3]
08320887: [f32 6x5 any NfQAQXMPbkG2viu+03FFwYJs4EAO3SNBpJDpwDrHicAIhHtBeAr5wPb+KUDBsqrB21oSwP8cKsGzDATBXqkYwNj3LcHTYGW/Sji+QIz1rsCKXXlBhi/awcFT1D+gevc87scJwVNleUFRGG0/7JoVQSD5SMEYXhxB]
491e91be: [i32 3x4x3 any crc=deb2ad48]
da0d255d: [f16 3x4x3 any a8n9Qh5BoUFWyYNFFERFvyi5KshtRXkzZMx5uj3MM0sOP+NJGD4wTEq7V0bByatIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
39f99dab: [f32 3x4x3 any qS83QYfSlECFoiBBzagKQVsLoz+B5K9Ac2fQwKeVvMBoAwzBrYI2wa0xLcCALQPBL5egwIBIGUAxk8bBB9kzQczvoEGG/6NBif+hQKBzg78mNKBBBkSDvpcdkUHXYD8/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA]
4c82ad2d: raises
75120d5b: raises
212faeca: raises
149b5b8e: raises
4c2a02b6: raises
8c341227: raises
