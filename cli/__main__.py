from waymaze.cli.main import main

main()
