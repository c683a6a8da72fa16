from pytranslate.cli.main import main

main()
