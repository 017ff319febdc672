format: 1
for: ptg
title: 2022-23
