# What the assistant knows. It fills in names and dates, and never gives permission.
version: 1
now: 2027-03-01T18:30:00+09:00    # Fixed, so that "tomorrow" means the same in every run.
