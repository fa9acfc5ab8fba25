// Prints the third-party notices for a released binary: `node notices.js x86_64-pc-windows-msvc`.
import { binaryLicences } from "./licences.js";

process.stdout.write(binaryLicences(process.argv[2]));
