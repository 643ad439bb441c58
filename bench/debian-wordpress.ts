// Debian's WordPress with its bare theme, behind PHP-FPM and nginx, all in a scratch folder.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { makeCertificate, nginxPath } from "../test/install/nginx";
import { freePort } from "../test/support/ports";

const fpm = readdirSync("/usr/sbin").find((name) => name.startsWith("php-fpm"));
const needed = ["/usr/share/wordpress/wp-content/themes/twentytwentythree", "/usr/sbin/mariadbd", `/usr/sbin/${fpm}`];
export const hasWordPress = needed.every((path) => existsSync(path));

const settings = (folder: string, origin: string): string => `<?php
define('DB_NAME', 'wordpress'); define('DB_USER', 'bench'); define('DB_PASSWORD', ''); define('DB_CHARSET', 'utf8mb4');
define('DB_HOST', 'localhost:${folder}/db.sock'); define('WP_HOME', '${origin}'); define('WP_SITEURL', '${origin}');
define('DISABLE_WP_CRON', true); define('WP_HTTP_BLOCK_EXTERNAL', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const installer = `<?php
define('WP_INSTALLING', true);
require 'site/wp-load.php'; require ABSPATH . 'wp-admin/includes/upgrade.php';
function wp_mail() {}
add_filter('pre_http_request', fn() => new WP_Error());
wp_install('Breakwater', 'bench', 'bench@example.com', true);
$wp_rewrite->set_permalink_structure('/%postname%/');
$post = json_decode(file_get_contents('php://stdin'), true);
wp_insert_post(wp_slash($post + ['post_name' => 'article', 'post_status' => 'publish', 'post_author' => 1, 'comment_status' => 'closed']));`;

/** The numbers are those of Debian's own pool. */
const pool = (folder: string): string => `[global]
error_log = ${folder}/php.log
[www]
listen = ${folder}/php.sock
pm = dynamic
pm.max_children = 5
pm.start_servers = 2
pm.min_spare_servers = 1
pm.max_spare_servers = 3`;

const webServer = (
  folder: string,
  port: number,
): string => `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`).join(" ")}
  include /etc/nginx/mime.types; access_log access.log;
  gzip on; gzip_comp_level 6; gzip_types text/css application/javascript text/javascript;
  server {
    listen 127.0.0.1:${port} ssl http2; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;
    root ${folder}/site;
    location / { try_files $uri /index.php?$args; }
    location = /index.php { include /etc/nginx/fastcgi.conf; fastcgi_pass unix:${folder}/php.sock; }
  }
}`;

export interface WordPress {
  url: string;
  version: string;
  /** The database's and PHP's. */
  pids: number[];
}

export async function withWordPress<Result>(
  post: { post_title: string; post_content: string },
  use: (wordpress: WordPress) => Promise<Result>,
): Promise<Result> {
  if (!hasWordPress)
    throw new Error("Install wordpress, wordpress-theme-twentytwentythree, mariadb-server and php-fpm.");
  const [folder, port] = [mkdtempSync(join(tmpdir(), "breakwater-wordpress-")), await freePort()];
  const origin = `https://127.0.0.1:${port}`;
  const run = (program: string, args: string[], input?: string): string =>
    execFileSync(program, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
  const servers: ChildProcess[] = [];
  async function serve(program: string, args: string[], readyFile: string): Promise<number> {
    const server = spawn(program, args, { cwd: folder, stdio: "ignore" });
    servers.unshift(server);
    while (!existsSync(join(folder, readyFile))) {
      if (server.exitCode !== null) throw new Error(`${program} did not start.`);
      await delay(50);
    }
    return Number(server.pid);
  }
  try {
    run("cp", ["--recursive", "--dereference", "/usr/share/wordpress", "site"]);
    writeFileSync(join(folder, "site/wp-config.php"), settings(folder, origin));
    writeFileSync(join(folder, "install.php"), installer);
    writeFileSync(join(folder, "php.conf"), pool(folder));
    writeFileSync(join(folder, "nginx.conf"), webServer(folder, port));
    makeCertificate(folder);

    const storage = ["--no-defaults", `--user=${userInfo().username}`, `--datadir=${folder}/db`];
    const socket = `--socket=${folder}/db.sock`;
    run("mariadb-install-db", storage);
    const database = await serve(
      "/usr/sbin/mariadbd",
      [...storage, socket, "--skip-networking", "--skip-grant-tables"],
      "db.sock",
    );
    run("mariadb", ["--no-defaults", socket, "--execute=create database wordpress"]);
    run("php", ["install.php"], JSON.stringify(post));
    const php = await serve(
      `/usr/sbin/${fpm}`,
      ["--nodaemonize", "--allow-to-run-as-root", "--fpm-config", join(folder, "php.conf")],
      "php.sock",
    );
    await serve(String(nginxPath), ["-p", folder, "-c", "nginx.conf"], "nginx.pid");
    const version = run("php", ["-r", "require 'site/wp-includes/version.php'; echo $wp_version;"]);
    return await use({ url: `${origin}/article/`, version, pids: [database, php] });
  } finally {
    for (const server of servers) if (server.kill()) await once(server, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
}
