# What people ask this product for. In the playground, ctrl+g teaches a phrase or a new intent.
version: 1
