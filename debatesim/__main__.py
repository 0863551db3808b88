from debatesim.cli.commands import main

main()
