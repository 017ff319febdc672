format: 1
id: short-ptg
title: Two-minute quarters
extends: ptg
default_options: [no-threes]
