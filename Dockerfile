FROM node:26.15.1-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The agent frameworks are optional peers, for the client's wrappers, and stay out of the image.
RUN npm run build && npm prune --omit=dev --omit=peer --ignore-scripts

FROM node:26.15.1-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 WORKER_PORT=8080 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/prompts prompts
COPY docker/healthcheck.mjs docker/
RUN install -d -o node -g node -m 700 /data && ln -s /app/dist/cli/main.js /usr/local/bin/tracewarden
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["node", "docker/healthcheck.mjs"]
ENTRYPOINT ["tracewarden"]
CMD ["serve"]
