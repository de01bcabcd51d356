hexmarch_subfolders()
