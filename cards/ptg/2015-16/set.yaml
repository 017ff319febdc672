format: 1
for: ptg
title: 2015-16
