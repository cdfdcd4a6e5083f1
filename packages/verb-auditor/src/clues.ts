// What in an area's code gives each signal.
export interface Clues {
  /** Packages, each with whatever lies below it. */
  imports: string;
  /** Phrases in declared names. */
  declares?: RegExp;
}

export const CLUES = {
  ui: {
    imports:
      "react react-dom react-native preact vue svelte solid-js lit @angular/core tkinter PyQt5 PyQt6 PySide6 streamlit gradio fyne.io yew leptos egui iced javax.swing javafx",
  },
  service: {
    imports:
      "express fastify koa hono connect polka restify @hapi/hapi @nestjs/common @trpc/server @apollo/server next/server socket.io flask fastapi starlette aiohttp.web tornado.web sanic bottle werkzeug.wrappers http.server wsgiref django.http django.views django.urls rest_framework github.com/gin-gonic/gin github.com/labstack/echo github.com/go-chi/chi github.com/gofiber/fiber github.com/gorilla/mux axum actix_web rocket warp org.springframework.web javax.servlet jakarta.servlet Microsoft.AspNetCore sinatra",
    declares: /^serve http$/,
  },
  network: {
    imports:
      "axios got ky node-fetch undici superagent @aws-sdk requests httpx aiohttp urllib.request urllib3 http.client smtplib boto3 grpc google.golang.org/grpc github.com/go-resty reqwest ureq tonic java.net.http okhttp3 System.Net.Http faraday",
  },
  auth: {
    imports:
      "passport jsonwebtoken jose bcrypt bcryptjs argon2 next-auth @auth better-auth express-session jwt passlib authlib oauthlib itsdangerous flask_login django.contrib.auth github.com/golang-jwt golang.org/x/oauth2 golang.org/x/crypto/bcrypt org.springframework.security devise",
    declares: /\b(?:passwords?|authenticat\w+|authoriz\w+|oauth|jwt|csrf|log(?:in|out))\b/,
  },
  pii: {
    imports: "libphonenumber-js phonenumbers",
    declares:
      /\b(?:ssn|passport number|date of birth|birth ?date|phone number|email address|(?:first|last|maiden) name|(?:postal|home|billing|shipping) address|patients?|personal data|pii)\b/,
  },
  money: {
    imports:
      "stripe @stripe braintree @paypal @adyen dinero.js moneyed djmoney github.com/stripe rusty_money com.stripe Stripe",
    declares: /\b(?:invoices?|payments?|refunds?|payouts?|billing|credit card)\b/,
  },
  state: {
    imports:
      "pg mysql mysql2 sqlite sqlite3 better-sqlite3 mongodb mongoose redis ioredis knex sequelize typeorm drizzle-orm kysely @prisma/client prisma sqlalchemy sqlmodel psycopg psycopg2 asyncpg pymongo pymysql MySQLdb peewee django.db database/sql gorm.io go.mongodb.org github.com/redis github.com/jackc/pgx sqlx diesel rusqlite sea_orm java.sql jakarta.persistence javax.persistence Microsoft.EntityFrameworkCore active_record",
  },
  boundary: {
    imports:
      "child_process execa cross-spawn tinyexec vm multer busboy formidable tar adm-zip subprocess pickle marshal ctypes cffi tarfile zipfile xml.etree xml.sax lxml os/exec archive/tar archive/zip encoding/gob std::process::Command libc java.io.ObjectInputStream open3",
  },
  i18n: {
    imports:
      "i18next react-i18next react-intl next-intl vue-i18n @formatjs @lingui gettext flask_babel babel.support django.utils.translation golang.org/x/text/message github.com/nicksnyder/go-i18n fluent rust_i18n java.util.ResourceBundle i18n",
  },
} satisfies Record<string, Clues>;

export type SignalName = keyof typeof CLUES;
