# Runs a throwaway PostgreSQL on a socket in a private folder, until standard input closes.
folder=$(mktemp -d /tmp/lair-postgres.XXXXXX) || exit
trap 'pg_ctl stop -D "$folder/data" -m immediate >/dev/null 2>&1; rm -rf "$folder"' EXIT
trap 'exit 1' HUP INT TERM PIPE
echo "$PASSWORD" >"$folder/password"
if {
	initdb -D "$folder/data" -U lair -A password --pwfile "$folder/password" -E UTF8 --no-locale --no-sync &&
		pg_ctl start -D "$folder/data" -w -t 120 -o "-k $folder -p 5432 -c listen_addresses= -c max_connections=300"
} </dev/null >"$folder/log" 2>&1; then
	echo "ready $folder"
	read -r _
else
	cat "$folder/log"
fi
