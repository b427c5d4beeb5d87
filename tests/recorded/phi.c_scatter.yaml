# Recorded from a stand-in by scripts/record.
c92c9e1b: [bool 4x20 any crc=d1c373a9]
bc66d99e: [u8 4x20 any crc=17be5022]
ac4114d2: [i8 4x20 any crc=b9a9d900]
4fbb6d32: [i16 4x20 any crc=31d04cdf]
2d91fc4d: [i32 4x20 any crc=567bea14]
96aaa8e3: [i64 4x20 any crc=a2972164]
1301a12d: [f16 4x20 any HkHRP4ZAfUL7PPS+EjiEvNE+iMJlukdB]
998912e3: [bf16 4x20 any vr+Rv4S+Q8AIwAvAMUA/v1hAGT0uQKM/]
712b3052: [f32 4x20 any crsgvw04mD7Lec+/pq92vsxwfUAo50LAVteWP7QMbj82Sty/b9R8wAxWsLkfPIg/]
ca1064fc: [f64 4x20 any sqO3u8vUCEAuiLA+I84GQJAJsypAx+e/jP8c8ryD8j/QtnlP+0/0P4AmFofMN66/aMsr2Guk4T+M/KgK9sjwv46hK/pjUQtAxKCCTObY+D8SMOt4wpcDwKDL27BzdOi/]
45428ba7: no kernel
fe79df09: [c64 4x20 any Zs9oQP11kD5QfWo/chZ9wMvLHMDypNg/9fdtwErEZj/lbgI+nqhZQMrQdkDerwFAcNtvwOs+nr1F6ai+SzFXQOFz8r9uxmTAwrdxQG5xQr/j3Z2/MevYvz/okD+H6H3A]
dbf3c7ee: [c128 4x20 any 1D0bZ6aA9T8QiOHYvPPov+TUteVhsAVAXMt7CdJX+D+YriJwJAnrv2Db6tnfUNk/8IWgdMiQBsBgUn+UBfcJwCCRBtr+LOQ/iPw4X03z4z/QgaNSsQDYPygTVWM0DQ/ANGs/X9QoAcAQbGZX/Hr/v+ZGiEPWYwnABD+4BylTAcBswDTOlTz2PwKSm5CzRgtAcNg6bgzgAUDKzIFCa0gIQLyImJOSufs/cAyvJcwG8b+EeKmOHnH/v1D1JBdIcuA/]
7040d3ae: [f32 4x20 any jMPHv4s3JUDD0UVAlOFMQKlDXkDxm+w/i6B5QMp6ZD15rCTAJPazv3t8I0AIUmLA]
46bc2aca: [i32 4x20 any crc=7da2f71c]
4a75b822: [f16 4x20 any t72FwT+7DkNbQ6W8u0DoQy6+rELFOy+8]
782e3442: [f32 4x20 any p77cP51qrL+tPRLA6xRHQACcasCbinzA3uhOwLviakCOHQpAZvexvu+qlT9SiyRA]
18d7fae8: [f16 4x20 any AAD//wD8AHwAOAC8ALwAQACAAAD/////]
79eafae3: [f32 4x20 any AAAAAP////8AAID/AACAfwAAAD8AAIC/AACAvwAAAEAAAACAAAAAAP//////////]
afe61ef2: raises
e54f0841: raises
d9e6c57a: raises
