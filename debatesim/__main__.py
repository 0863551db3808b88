from debatesim.cli import main

main()
