format: 1
for: legends
title: 2022-23
