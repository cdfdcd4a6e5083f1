// What Python projects use under another name, or with no import at all. Names are in their canonical spelling.

const pairs = (text: string): [string, string[]][] =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => [pair.split("=")[0] ?? "", pair.split("=")[1]?.split(",") ?? []]);

/** Only those that no rule of `modulesOf` gives. */
export const MODULES = new Map(
  pairs(`
    pillow=PIL pillow-simd=PIL beautifulsoup4=bs4 scikit-learn=sklearn scikit-image=skimage scikit-optimize=skopt
    opencv-python=cv2 opencv-python-headless=cv2 opencv-contrib-python=cv2 protobuf=google.protobuf attrs=attr
    djangorestframework=rest_framework djangorestframework-simplejwt=rest_framework_simplejwt django-filter=django_filters
    pycryptodome=Crypto pycryptodomex=Cryptodome pymupdf=fitz mysqlclient=MySQLdb mysql-python=MySQLdb dnspython=dns
    setuptools=pkg_resources,distutils pywin32=win32api,win32con,win32com,win32file,win32gui,pywintypes,pythoncom
    pygobject=gi pymongo=bson,gridfs grpcio=grpc grpcio-tools=grpc_tools biopython=Bio wxpython=wx pyobjc=objc,AppKit,Foundation
    google-api-python-client=googleapiclient,apiclient google-auth=google.oauth2 matplotlib=mpl_toolkits,pylab
    python-levenshtein=Levenshtein python-json-logger=pythonjsonlogger ipython=IPython vcrpy=vcr cx-oracle=cx_Oracle
    social-auth-app-django=social_django social-auth-core=social_core pyelftools=elftools pdfminer-six=pdfminer
    faiss-cpu=faiss faiss-gpu=faiss jaxlib=jax tensorflow-cpu=tensorflow paho-mqtt=paho llama-cpp-python=llama_cpp
    msgpack-python=msgpack fpdf2=fpdf gdal=osgeo pywavelets=pywt z3-solver=z3 enum34=enum futures=concurrent
  `),
);

/** Plugins, servers, drivers, data and tools: installing them is using them. */
export const USED_BY_PRESENCE = new RegExp(
  [
    "^(?:pytest|sphinx|sphinxcontrib|mkdocs|mkdocstrings|flake8|pylint|mypy|types|poetry|hatch|setuptools|tox|jupyter|jupyterlab|opentelemetry|nvidia|myst|certbot|keyrings|apache-airflow-providers|dbt|backports)(?:-|$)",
    "-(?:stubs|plugin|theme|binary|bin|data|cli)$",
    "^(?:gunicorn|uvicorn|hypercorn|daphne|granian|uwsgi|waitress|gevent|eventlet|uvloop|httptools|watchfiles|watchdog|supervisor|setproctitle|flower)$",
    "^(?:psycopg.*|asyncpg|pg8000|mysqlclient|pymysql|aiomysql|asyncmy|aiosqlite|pyodbc|oracledb|cx-oracle|hiredis|greenlet)$",
    "^(?:tzdata|certifi|pip|wheel|build|twine|cython|ninja|cmake|black|isort|ruff|pyright|coverage|pre-commit|nox|uv|bandit|furo|ipython|ipykernel|ipywidgets|notebook|ipdb|debugpy|colorama|pysocks|brotli|brotlicffi)$",
  ].join("|"),
);

/** Optional parts of popular packages, which load them when they are there. */
export const COMPANIONS: [host: RegExp, companion: RegExp][] = [
  [
    /^(?:pandas|polars|geopandas|xarray|datasets|dask)$/,
    /^(?:openpyxl|xlrd|xlsxwriter|pyarrow|fastparquet|tables|tabulate|lxml|html5lib|numexpr|bottleneck|s3fs|gcsfs|netcdf4|matplotlib|scipy|jinja2)$/,
  ],
  [/^(?:beautifulsoup4|bs4)$/, /^(?:lxml|html5lib|chardet|charset-normalizer)$/],
  [
    /^(?:fastapi|starlette|litestar)/,
    /^(?:python-multipart|jinja2|itsdangerous|email-validator|httpx|aiofiles|websockets|orjson|ujson)$/,
  ],
  [
    /^(?:pydantic|wtforms|flask|uvicorn)/,
    /^(?:email-validator|python-dotenv|websockets|asgiref|blinker|eval-type-backport)$/,
  ],
  [
    /^django/,
    /^(?:pillow|argon2-cffi|bcrypt|redis|pymemcache|pylibmc|docutils|pytz|boto3|markdown|pyyaml|uritemplate)$/,
  ],
  [/^(?:celery|kombu|flask-caching|flask-limiter)$/, /^(?:redis|boto3|pycurl|msgpack)$/],
  [/^(?:passlib|pwdlib)$/, /^(?:bcrypt|argon2-cffi)$/],
  [/^(?:pyjwt|python-jose|pymysql|authlib|requests)$/, /^(?:cryptography|pyopenssl)$/],
  [
    /^(?:transformers|diffusers|sentence-transformers)$/,
    /^(?:torch.*|accelerate|sentencepiece|protobuf|safetensors|tiktoken|bitsandbytes|einops|peft|timm|hf-.*)$/,
  ],
  [
    /^(?:langchain|llama-index)/,
    /^(?:tiktoken|openai|pypdf|chromadb|faiss-.*|unstructured|sentence-transformers)$/,
  ],
  [/^(?:qrcode|matplotlib|reportlab|imageio)$/, /^pillow$/],
  [/^(?:markdown|docutils)$/, /^pygments$/],
  [/^(?:httpx|aiohttp)$/, /^(?:h2|socksio|aiodns)$/],
  [/^apprise$/, /^(?:paho-mqtt|cryptography|gntp)$/],
  [/^plotly$/, /^(?:kaleido|nbformat)$/],
];

/** What popular packages bring along. A project lists one to pin it, and a list of several is the output of `pip freeze`. */
export const BROUGHT_ALONG =
  /^(?:certifi|idna|urllib3|charset-normalizer|markupsafe|itsdangerous|werkzeug|asgiref|sqlparse|pycparser|cffi|soupsieve|anyio|sniffio|h11|httpcore|pydantic-core|annotated-types|botocore|s3transfer|jmespath|zipp|pyasn1|kombu|billiard|vine|amqp|starlette|multidict|yarl|pluggy|kiwisolver|python-engineio|referencing|rpds-py|typing-extensions|importlib-metadata|protobuf|grpcio)$/;

export const STANDARD_LIBRARY = new Set(
  `abc argparse array ast asynchat asyncio asyncore atexit base64 bdb binascii bisect builtins bz2 calendar
  cgi cmath cmd code codecs codeop collections colorsys compileall concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils
  doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib
  functools genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib
  imp importlib inspect ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math
  mimetypes mmap modulefinder msvcrt multiprocessing netrc ntpath numbers opcode operator optparse pathlib
  pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty
  pwd py_compile pyclbr pydoc pyexpat queue quopri random readline reprlib resource rlcompleter runpy sched
  secrets select selectors shelve shlex shutil signal site smtpd smtplib socket socketserver sqlite3 ssl
  stat statistics string stringprep struct subprocess symtable sys sysconfig syslog tarfile telnetlib
  tempfile termios textwrap threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc
  tty turtle types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg
  winsound wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/),
);
