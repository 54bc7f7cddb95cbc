chapter-3 = The Vaults
